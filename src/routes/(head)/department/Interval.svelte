<!-- @component A figure and its interval against a dashed line. The table beside it gives the numbers. -->
<script lang="ts">
  import type { Figure } from '$lib/scoring/agreement/figure';
  import { scaleLinear } from 'd3';

  interface Props {
    figure: Figure;
    domain: [number, number];
    line: number;
    by: 'person' | 'marker';
  }

  let { figure, domain, line, by }: Props = $props();
  const x = $derived(scaleLinear(domain, [3, 97]).clamp(true));
</script>

<svg class={by} aria-hidden="true">
  <line class="axis" x1="3%" x2="97%" y1="10" y2="10" />
  <line class="limit" x1="{x(line)}%" x2="{x(line)}%" y1="0" y2="20" />
  {#if figure.status === 'measured'}
    <line class="interval" x1="{x(figure.low)}%" x2="{x(figure.high)}%" y1="10" y2="10" />
    <circle cx="{x(figure.value)}%" cy="10" r="4.5" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    min-width: 5rem;
    height: 20px;
    stroke: var(--ink);
    fill: var(--ink);
  }

  .marker {
    stroke: var(--accent);
    fill: var(--accent-wash);
  }

  .axis {
    stroke: var(--line);
  }

  .limit {
    stroke: var(--control-line);
    stroke-dasharray: 2 2;
  }

  .interval,
  circle {
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
