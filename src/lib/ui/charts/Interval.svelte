<!-- @component A figure and its interval against a dashed line. The text beside it gives the numbers. -->
<script lang="ts" module>
  import { scaleLinear } from 'd3';

  /** A marker is drawn in the accent colour, a person in ink, and a yardstick in grey. */
  export type Look = 'marker' | 'person' | 'yardstick';

  /** Where a value lies across the picture. */
  export function across(value: number, domain = [0, 1]): string {
    return `${scaleLinear(domain, [2, 98]).clamp(true)(value)}%`;
  }
</script>

<script lang="ts">
  import type { Figure } from '#lib/scoring/agreement/figure.ts';
  import { hiringBar } from '#lib/scoring/agreement/hiring-bar.ts';

  interface Props {
    figure: Figure;
    /** Without these two, it is a kappa against the hiring bar. */
    domain?: [number, number];
    line?: number;
    look?: Look;
  }

  let { figure, domain, line = hiringBar.kappa, look = 'marker' }: Props = $props();
  const x = (value: number): string => across(value, domain);
</script>

<svg class={look} aria-hidden="true">
  <line x1={across(0)} x2={across(1)} y1="50%" y2="50%" />
  <line class="limit" x1={x(line)} x2={x(line)} y2="100%" />
  {#if figure.status === 'measured'}
    <line class="interval" x1={x(figure.low)} x2={x(figure.high)} y1="50%" y2="50%" />
    <circle cx={x(figure.value)} cy="50%" r="5" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    min-width: 5rem;
    height: var(--interval-height, 1.25rem);
    overflow: visible;
    color: var(--accent);
  }

  .yardstick {
    color: var(--control-line);
  }

  .person {
    color: var(--ink);
  }

  .limit {
    stroke: var(--muted);
    stroke-dasharray: 3 3;
  }

  .interval {
    stroke: currentColor;
    stroke-linecap: round;
    stroke-opacity: 0.4;
    stroke-width: 6;
  }

  circle {
    fill: currentColor;
  }
</style>
