<!-- @component A chart with a labelled row for each feature, over one axis of marks. -->
<script lang="ts">
  import { cumsum, range, scaleLinear, type ScaleLinear } from 'd3';
  import type { Snippet } from 'svelte';

  interface Props {
    count: number;
    domain: number[];
    description: string;
    axis: string;
    label: Snippet<[number]>;
    /** Given the scale across, the top of each row and then the foot of the last, and the width. */
    marks: Snippet<[ScaleLinear<number, number>, number[], number]>;
  }

  let { count, domain, description, axis, label, marks }: Props = $props();
  const leastHeight = 30;
  let width = $state(560);
  /** A long label, such as a key point, makes its row taller. */
  const heights = $state<number[]>([]);
  const edges = $derived([0, ...cumsum(range(count), (row) => heights[row] || leastHeight)]);
  const height = $derived(edges[count]);
  const x = $derived(scaleLinear(domain, [16, width - 16]).nice());
  const ticks = $derived(Math.max(width / 90, 2));
</script>

<div class="chart small">
  <ol>
    {#each { length: count }, row}
      <li style:min-height="{leastHeight}px" bind:offsetHeight={heights[row]}>
        {@render label(row)}
      </li>
    {/each}
  </ol>
  <div bind:clientWidth={width}>
    <svg width="100%" height={height + 20} role="img" aria-label={description}>
      {#each x.ticks(ticks) as tick (tick)}
        <line x1={x(tick)} x2={x(tick)} y2={height} class={{ zero: tick === 0 }} />
        <text x={x(tick)} y={height + 16}>{x.tickFormat(ticks)(tick)}</text>
      {/each}

      {@render marks(x, edges, width)}
    </svg>
    <p class="muted">{axis}</p>
  </div>
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: minmax(9rem, 2fr) minmax(0, 3fr);
    gap: 0.5rem;
  }

  ol {
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: end;
    padding-block: 0.2rem;
    line-height: 1.15;
    text-align: right;
  }

  .zero {
    stroke: var(--control-line);
  }

  text {
    text-anchor: middle;
  }

  p {
    text-align: center;
  }
</style>
