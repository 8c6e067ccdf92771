<!-- @component Paths from a marker's starting point, at the foot, to its marks, at the top. -->
<script lang="ts">
  import type { DecisionPlot } from '#lib/scoring/explain/decision-plot.ts';
  import { extent, line } from 'd3';
  import { formatChange } from './amounts';
  import FeatureRows from './FeatureRows.svelte';

  interface Props {
    plot: DecisionPlot;
    /** By feature name. */
    labels: Record<string, string>;
    /** What each path is: a response, a marker or a draft. */
    names: string[];
  }

  let { plot, labels, names }: Props = $props();
  let picked = $state(0);
  const active = $derived(Math.min(picked, names.length - 1));
  const rows = $derived([
    ...plot.names.map((name) => labels[name]).toReversed(),
    'Everything else'
  ]);
  const paths = $derived(plot.paths.map((path) => path.toReversed()));
  const stepOf = (path: number[], row: number): string => formatChange(path[row] - path[row + 1]);
</script>

<div class="stack tight">
  {#if names.length > 1}
    <div class="row" role="group" aria-label="The line to follow">
      {#each names as name, at (at)}
        <button class="button small" aria-pressed={at === active} onclick={() => (picked = at)}>
          {name}: {paths[at][0].toFixed(2)}
        </button>
      {/each}
    </div>
  {/if}
  <FeatureRows
    count={rows.length}
    domain={extent(paths.flat()) as number[]}
    axis="Unrounded mark"
    description="Decision plot. {names[active]} goes from {paths[active]
      .at(-1)!
      .toFixed(2)} to {paths[active][0].toFixed(2)}, by the steps listed."
  >
    {#snippet label(row)}
      {rows[row]} <b class="number">{stepOf(paths[active], row)}</b>
    {/snippet}
    {#snippet marks(x, edges)}
      {const yOf = (row: number) => Math.max(edges[row], 5)}
      {const draw = $derived(
        line<number>(
          (mark) => x(mark),
          (_, row) => yOf(row)
        )
      )}
      {#each paths as path, at (at)}
        <path d={draw(path)} />
      {/each}
      <path class="active" d={draw(paths[active])} />
      {#each paths[active] as mark, row (row)}
        <circle cx={x(mark)} cy={yOf(row)} r={row === 0 ? 5 : 2.5} />
      {/each}
    {/snippet}
  </FeatureRows>
</div>

<style>
  b {
    flex: none;
    width: 3.6em;
    font-weight: 600;
  }

  path {
    fill: none;
    stroke: var(--control-line);
    stroke-width: 1.25;
  }

  .active {
    stroke: var(--accent);
    stroke-width: 2.5;
  }

  circle {
    fill: var(--accent);
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
