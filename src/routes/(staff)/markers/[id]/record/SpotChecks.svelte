<!-- @component An automarker's spot checks in order, and how near the running check is to stopping it. -->
<script lang="ts">
  import { formatShare } from '#lib/scoring/agreement/figure.ts';
  import type { ServedPost } from '#lib/server/markers/record.ts';
  import Meter from '#lib/ui/Meter.svelte';
  import { behind } from '../links';

  const mostDrawn = 40;

  let { post }: { post: ServedPost } = $props();
</script>

<div class="stack tight">
  <h3>Spot checks</h3>
  <p class="muted">
    Its error budget lets it miss on {formatShare(post.budget.misses)} of the marks that it keeps, at
    {formatShare(post.budget.confidence)} confidence. A running check suspends it if blind spot checks
    show that it is over budget.
  </p>
  <div class="scrolls">
    <table>
      <thead>
        <tr>
          <th scope="col">Criterion</th>
          <th scope="col">Record (× is a miss, newest last)</th>
          <th scope="col">Nearness to suspension</th>
        </tr>
      </thead>
      <tbody>
        {#each post.checks as { key, name, sentence, missed, alarm, isStopped } (key)}
          <tr>
            <th scope="row">{name}</th>
            <td>
              {#if missed.length > 0}
                <a href={behind(post.markerId, { appointment: post.id, criterion: key })}>
                  {sentence}
                </a>
                <div class="strip" aria-hidden="true">
                  {#each missed.slice(-mostDrawn) as isMissed, at (at)}
                    <span class={{ missed: isMissed }}>{isMissed ? '×' : '•'}</span>
                  {/each}
                </div>
              {:else}
                {sentence}
              {/if}
            </td>
            <td>
              {#if isStopped}
                <span class="tag danger">Over budget</span>
              {:else}
                <Meter share={alarm} label="Nearness to suspension on {name}" />
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.25rem;
    color: var(--accent);
    font-weight: 700;
  }

  .missed {
    color: var(--danger);
  }
</style>
