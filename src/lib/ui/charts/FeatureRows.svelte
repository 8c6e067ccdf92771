<!-- @component A chart with a labelled row for each feature, over one axis of marks. -->
<script lang="ts">
  import { scaleLinear, type ScaleLinear } from 'd3';
  import type { Snippet } from 'svelte';

  interface Props {
    count: number;
    domain: number[];
    description: string;
    axis: string;
    label: Snippet<[number]>;
    /** Given the scale across, the height of a row, and the width. */
    marks: Snippet<[ScaleLinear<number, number>, number, number]>;
  }

  let { count, domain, description, axis, label, marks }: Props = $props();
  const rowHeight = 30;
  let width = $state(560);
  const height = $derived(count * rowHeight);
  const x = $derived(scaleLinear(domain, [16, width - 16]).nice());
  const ticks = $derived(Math.max(width / 90, 2));
</script>

<div class="chart small">
  <ol>
    {#each { length: count }, row}
      <li style:height="{rowHeight}px">{@render label(row)}</li>
    {/each}
  </ol>
  <div class="plot" bind:clientWidth={width}>
    <svg width="100%" height={height + 40} role="img" aria-label={description}>
      {#each x.ticks(ticks) as tick (tick)}
        <line x1={x(tick)} x2={x(tick)} y2={height} class={{ zero: tick === 0 }} />
        <text x={x(tick)} y={height + 16}>{x.tickFormat(ticks)(tick)}</text>
      {/each}
      <text x={width / 2} y={height + 35}>{axis}</text>
      {@render marks(x, rowHeight, width)}
    </svg>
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
    overflow: hidden;
    line-height: 1.1;
    text-align: right;
  }

  line {
    stroke: var(--line);
  }

  .zero {
    stroke: var(--control-line);
  }

  text {
    fill: var(--muted);
    text-anchor: middle;
  }
</style>
