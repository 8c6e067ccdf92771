<!-- @component How closely the quick candidate has agreed with people's totals as the marks have come in. -->
<script lang="ts">
  import { describeFigure } from '#lib/scoring/agreement/figure.ts';
  import { hiringBar } from '#lib/scoring/agreement/hiring-bar.ts';
  import type { Learning } from '#lib/server/markers/learning.ts';
  import { counted } from '#lib/wording.ts';
  import { area, line, scaleLinear, scalePoint } from 'd3';

  let { learning }: { learning: Learning } = $props();
  const { taskId, curve, marksToGo } = $derived(learning);
  const points = $derived(
    curve.flatMap(({ marks, total }) => (total.status === 'measured' ? { ...total, marks } : []))
  );
  type Point = (typeof points)[number];
  const last = $derived(points.at(-1));
  const [width, height] = [132, 64];
  const place = $derived(
    scalePoint(
      points.map(({ marks }) => marks),
      [10, width - 10]
    )
  );
  const x = ({ marks }: Point): number => place(marks)!;
  const y = $derived(
    scaleLinear([Math.min(hiringBar.kappa, ...points.map(({ low }) => low)), 1], [height - 16, 2])
  );
  const band = $derived(
    area<Point>(
      x,
      ({ low }) => y(low),
      ({ high }) => y(high)
    )(points)
  );
  const path = $derived(line<Point>(x, ({ value }) => y(value))(points));
</script>

<section class="small" aria-label="Agreement so far">
  <p>
    {#if last}
      <a href="/tasks/{taskId}/candidates">The newest candidate</a> agrees with your totals at
      <strong>{describeFigure(last)}</strong> on {counted(last.n, 'mark')}, where 1 is perfect and 0
      is chance.
    {:else if curve.length > 0}
      <a href="/tasks/{taskId}/candidates">A candidate is ready</a>, with too few blind marks to
      judge it by.
    {/if}
    <span class="muted">
      {#if marksToGo === 0}
        {curve.length > 0 ? 'The next' : 'A first candidate marker'} is learning from your marks.
      {:else}
        {curve.length > 0 ? 'The next' : 'A first candidate marker'} trains after {counted(
          marksToGo,
          'more mark'
        )}.
      {/if}
    </span>
  </p>
  {#if points.length > 1}
    <svg {width} {height} aria-hidden="true">
      <path class="band" d={band} />
      <line x2={width} y1={y(hiringBar.kappa)} y2={y(hiringBar.kappa)} />
      <path class="curve" d={path} />
      {#each points as point (point.marks)}
        <circle cx={x(point)} cy={y(point.value)} r="2.5" />
        {#if point === points[0] || point === last}
          <text x={x(point)} y={height - 2}>{point.marks}</text>
        {/if}
      {/each}
    </svg>
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 1rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  svg {
    flex: none;
    overflow: visible;
    fill: var(--accent);
  }

  .band {
    fill: var(--accent-wash);
  }

  .curve {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
  }

  line {
    stroke: var(--muted);
    stroke-dasharray: 3 3;
  }

  text {
    text-anchor: middle;
  }
</style>
