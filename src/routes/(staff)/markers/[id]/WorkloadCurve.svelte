<!-- @component Misses against the share of marks kept. The caption beside it gives the chosen point in words. -->
<script lang="ts">
  import type { KeepThreshold, WorkloadPoint } from '#lib/scoring/agreement/budget.ts';
  import { formatShare } from '#lib/scoring/agreement/figure.ts';
  import { line, scaleLinear } from 'd3';

  interface Props {
    curve: WorkloadPoint[];
    threshold: KeepThreshold;
    /** The share of misses that the budget allows. */
    allowed: number;
  }

  let { curve, threshold, allowed }: Props = $props();
  let width = $state(480);
  const height = 170;
  const rateOf = ({ misses, kept }: Pick<WorkloadPoint, 'misses' | 'kept'>): number =>
    misses / (kept || 1);
  const x = $derived(scaleLinear([0, 1], [40, width - 20]));
  const highest = $derived(Math.max(0.2, 1.2 * allowed, ...curve.map(rateOf)));
  const y = $derived(scaleLinear([0, Math.min(highest, 1)], [height - 42, 24]).nice(3));
  const path = $derived(
    line<WorkloadPoint>(
      ({ keptShare }) => x(keptShare),
      (point) => y(rateOf(point))
    )(curve)
  );
</script>

<div bind:clientWidth={width}>
  <svg
    viewBox="0 0 {width} {height}"
    role="img"
    aria-label="Misses against the share of marks kept"
  >
    <rect x={x(0)} y="24" width={x(threshold.keptShare) - x(0)} height={y(0) - 24} />
    <text y="12">Misses, with the budget in dashes</text>
    {#each y.ticks(3) as tick (tick)}
      <line x1={x(0)} x2={x(1)} y1={y(tick)} y2={y(tick)} />
      <text x="34" y={y(tick) + 4} text-anchor="end">{formatShare(tick)}</text>
    {/each}
    {#each [0, 0.25, 0.5, 0.75, 1] as tick (tick)}
      <text x={x(tick)} y={height - 24} text-anchor="middle">{formatShare(tick)}</text>
    {/each}
    <text x={x(0.5)} y={height - 5} text-anchor="middle">
      Marks that it keeps, surest first. You mark the rest.
    </text>
    <line class="budget" x1={x(0)} x2={x(1)} y1={y(allowed)} y2={y(allowed)} />
    <path d={path} />
    <circle cx={x(threshold.keptShare)} cy={y(rateOf(threshold))} r="5" />
  </svg>
</div>

<style>
  rect {
    fill: var(--accent-wash);
  }

  .budget {
    stroke: var(--ink);
    stroke-dasharray: 4 3;
  }

  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }

  circle {
    fill: var(--accent);
  }
</style>
