<script lang="ts">
  import { highestTotal } from '#lib/scoring/scale.ts';
  import type { WorkPage } from '#lib/server/work/my-work.ts';

  let { task }: { task: WorkPage['task'] } = $props();

  const highestFirst = (descriptors: Record<string, string>): [string, string][] =>
    Object.entries(descriptors).sort(([one], [other]) => Number(other) - Number(one));
</script>

<section class="card stack">
  <h2>The task</h2>
  <p class="lead written">{task.prompt}</p>
  {#if task.source}
    <details open>
      <summary>Read this first</summary>
      <p class="written source">{task.source}</p>
    </details>
  {/if}
  <details>
    <summary>How it is marked, out of {highestTotal(task.criteria)}</summary>
    <ul class="rows">
      {#each task.criteria as { key, name, min, max, weight, descriptors } (key)}
        <li class="stack tight">
          <p>
            <strong>{name}</strong>
            <span class="muted small">
              {min} to {max}{weight === 1 ? '' : `, counts × ${weight}`}
            </span>
          </p>
          {#each highestFirst(descriptors) as [level, descriptor] (level)}
            <p class="level small"><b>{level}</b><span>{descriptor}</span></p>
          {/each}
        </li>
      {/each}
    </ul>
  </details>
</section>

<style>
  .source {
    font: 1.0625rem/1.6 var(--serif);
  }

  .level {
    display: grid;
    grid-template-columns: minmax(1.2rem, auto) 1fr;
    gap: 0.4rem;
  }
</style>
