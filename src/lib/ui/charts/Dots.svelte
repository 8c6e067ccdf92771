<!-- @component
  Dots inside an SVG. The one nearest the pointer is ringed, and opens its response if it has a link.
  The keyboard reaches the same links in the chart's table.
-->
<script lang="ts">
  import { least } from 'd3';
  import { pathOf, shades, type Dot } from './dots';

  interface Props {
    dots: Dot[];
    width: number;
    height: number;
    size: number;
    linkTo: (row: number) => string | undefined;
    describe: (dot: Dot) => string;
  }

  let { dots, width, height, size, linkTo, describe }: Props = $props();
  let near = $state.raw<Dot>();

  function follow(event: PointerEvent & { currentTarget: SVGGElement }): void {
    const { left, top } = event.currentTarget.ownerSVGElement!.getBoundingClientRect();
    const distance = ({ x, y }: Dot) =>
      Math.hypot(event.clientX - left - x, event.clientY - top - y);
    const nearest = least(dots, distance);
    near = nearest && distance(nearest) < 12 ? nearest : undefined;
  }
</script>

<g role="presentation" onpointermove={follow} onpointerleave={() => (near = undefined)}>
  <rect {width} {height} />
  {#each shades as shade (shade)}
    <path d={pathOf(dots, shade)} style:stroke="var(--{shade})" stroke-width={size} />
  {/each}
  {#if near}
    <a href={linkTo(near.row)} tabindex="-1" aria-label={describe(near)}>
      <circle cx={near.x} cy={near.y} r={size + 2}><title>{describe(near)}</title></circle>
    </a>
  {/if}
</g>

<style>
  rect {
    fill: transparent;
  }

  path {
    stroke-linecap: round;
    opacity: 0.85;
  }

  circle {
    fill: transparent;
    stroke: var(--ink);
    stroke-width: 1.5;
  }
</style>
