<!-- @component For each feature, a dot for each response at what the feature added to its mark. -->
<script lang="ts">
  import type { FeaturePlot, StudiedFeature } from '#lib/scoring/explain/study-types.ts';
  import { extent, type ScaleLinear } from 'd3';
  import { formatChange } from './amounts';
  import { shadesOf, swarm } from './dots';
  import Dots from './Dots.svelte';
  import FeatureRows from './FeatureRows.svelte';
  import Shaded from './Shaded.svelte';

  interface Props {
    features: StudiedFeature[];
    plots: FeaturePlot[];
    chosen: number;
    onchoose: (position: number) => void;
    linkTo: (row: number) => string | undefined;
  }

  let { features, plots, chosen, onchoose, linkTo }: Props = $props();
  const domain = $derived(extent([0, ...plots.flatMap((plot) => plot.contributions)]) as number[]);

  function dotsOf(x: ScaleLinear<number, number>, edges: number[]) {
    return plots.flatMap(({ values, contributions }, position) => {
      const places = contributions.map((amount) => x(amount));
      const [top, foot] = [edges[position], edges[position + 1]];
      const [offsets, shades] = [swarm(places, (foot - top) / 2 - 4), shadesOf(values)];
      const middle = (top + foot) / 2;
      return places.map((place, row) => ({
        x: place,
        y: middle + offsets[row],
        row,
        shade: shades[row]
      }));
    });
  }
</script>

<Shaded title="The response’s value of that measure">
  <FeatureRows
    count={plots.length}
    {domain}
    axis="Added to or taken from the mark"
    description="Summary plot. Choose a measure to read its figures as a table."
  >
    {#snippet label(position)}
      <button aria-pressed={position === chosen} onclick={() => onchoose(position)}>
        {features[position].label}
      </button>
    {/snippet}
    {#snippet marks(x, edges, width)}
      <Dots
        dots={dotsOf(x, edges)}
        {width}
        height={edges[plots.length]}
        size={4}
        {linkTo}
        describe={(dot) => formatChange(x.invert(dot.x))}
      />
    {/snippet}
  </FeatureRows>
</Shaded>

<style>
  button {
    min-height: 1.5rem;
    padding: 0 0.4rem;
    border: 0;
    border-radius: 5px;
    outline-offset: -2px;
    background: none;
    color: var(--accent);
    text-align: inherit;
    cursor: pointer;
  }

  button:hover,
  button[aria-pressed='true'] {
    background: var(--accent-wash);
  }
</style>
