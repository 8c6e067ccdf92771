<script lang="ts">
  import type { WorkSummary } from '#lib/server/work/my-work.ts';
  import Score from '#lib/ui/Score.svelte';
  import Time from '#lib/ui/Time.svelte';
  import DueDate from './DueDate.svelte';

  let { work }: { work: WorkSummary } = $props();
</script>

<div class="card">
  <div class="stack tight">
    <h3><a href="/work/{work.id}">{work.title}</a></h3>
    <p class="row muted">
      <span>{work.className}</span>
      {#if work.submittedAt}
        <span>Handed in <Time at={work.submittedAt} dayOnly /></span>
      {:else if work.attendance}
        <span class="tag">{work.attendance === 'absent' ? 'Absent' : 'Excused'}</span>
      {:else}
        <DueDate {...work} isOwed={work.stage === 'due'} />
      {/if}
      {#if work.hasDraft}
        <span class={['tag', { warning: work.submittedAt }]}>
          {work.submittedAt ? 'Changes not handed in' : 'Draft saved'}
        </span>
      {/if}
      {#if work.mark?.isUnderAppeal}<span class="tag warning">Appeal open</span>{/if}
    </p>
  </div>
  {#if work.mark}
    {const { hasMarkerScore, total, outOf } = $derived(work.mark)}
    <span class="lead">
      <Score by={hasMarkerScore ? 'marker' : 'person'} score={total} {outOf} />
    </span>
  {:else}
    <span class="lead muted symbol" aria-hidden="true">→</span>
  {/if}
</div>

<style>
  .card {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding-block: 1rem;
  }

  .card:hover {
    border-color: var(--accent);
  }

  .stack {
    min-width: 0;
  }

  a {
    color: inherit;
    font: 600 1.15rem/1.3 var(--serif);
    text-decoration: none;
  }

  /* The whole card is the link's target. */
  a::after {
    position: absolute;
    z-index: 1;
    inset: 0;
    content: '';
  }
</style>
