<!-- @component Released marks in order, beside the class's mean. The table of work gives the same figures. -->
<script lang="ts">
  import { line, scaleLinear, scalePoint } from 'd3';

  let { points }: { points: { day: string; share: number; classShare: number }[] } = $props();
  let width = $state(640);
  const height = 220;
  const x = $derived(scalePoint(points.keys(), [44, width - 8]).padding(0.4));
  const y = scaleLinear([0, 1], [height - 28, 12]);
  const pathOf = (shares: number[]): string | null => line<number>((_, at) => x(at)!, y)(shares);
  const labelEvery = $derived(Math.ceil(100 / x.step()));
</script>

<figure class="stack tight" bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {height}" role="img" aria-label="Marks over time, as listed under Work">
    {#each [0, 0.25, 0.5, 0.75, 1] as tick (tick)}
      <line x1="44" x2={width} y1={y(tick)} y2={y(tick)} />
      <text x="36" y={y(tick) + 4} text-anchor="end">{100 * tick}%</text>
    {/each}
    <path class="class" d={pathOf(points.map(({ classShare }) => classShare))} />
    <path class="own" d={pathOf(points.map(({ share }) => share))} />
    {#each points as { day, share }, at (at)}
      <circle cx={x(at)} cy={y(share)} r="4.5" />
      {#if at % labelEvery === 0}<text x={x(at)} y={height - 6} text-anchor="middle">
          {day}
        </text>{/if}
    {/each}
  </svg>
  <figcaption class="muted small">
    The solid line is this student, and the dotted line the class’s mean. Tasks differ, so the gap
    says more than the height.
  </figcaption>
</figure>

<style>
  path {
    fill: none;
    stroke-width: 2;
  }

  .class {
    stroke: var(--muted);
    stroke-dasharray: 2 4;
  }

  .own {
    stroke: var(--accent);
  }

  circle {
    fill: var(--accent);
  }
</style>
