<!-- @component What one feature added to each mark, against its value, coloured by its partner. -->
<script lang="ts">
  import type { FeaturePlot, StudiedFeature } from '#lib/scoring/explain/study-types.ts';
  import { extent, scaleLinear } from 'd3';
  import { formatChange, formatValue } from './amounts';
  import { shadesOf } from './dots';
  import Dots from './Dots.svelte';
  import Shaded from './Shaded.svelte';

  interface Props {
    feature: StudiedFeature;
    plot: FeaturePlot;
    partner?: { label: string; values: FeaturePlot['values'] };
    linkTo: (row: number) => string | undefined;
  }

  let { feature, plot, partner, linkTo }: Props = $props();
  const height = 280;
  let width = $state(700);
  const { values, contributions } = $derived(plot);
  const rows = $derived(
    [...values.keys()]
      .filter((row) => values[row] !== null)
      .sort((one, other) => values[one]! - values[other]!)
  );
  const x = $derived(
    scaleLinear(extent(rows, (row) => values[row]) as number[], [56, width - 24]).nice()
  );
  const y = $derived(scaleLinear(extent([0, ...contributions]) as number[], [height, 12]).nice());
  const shades = $derived(partner && shadesOf(partner.values));
  const dots = $derived(
    rows.map((row) => ({
      x: x(values[row]!),
      y: y(contributions[row]),
      row,
      shade: shades?.[row] ?? 'high'
    }))
  );
  const valueOf = (row: number): string => formatValue(values[row], feature.isShare);
</script>

<Shaded title={partner && `Coloured by what it interacts with most, “${partner.label}”`}>
  <div class="small" bind:clientWidth={width}>
    <svg
      width="100%"
      height={height + 28}
      role="img"
      aria-label="Dependence plot. Its figures are in the table below."
    >
      {#each y.ticks(5) as tick (tick)}
        <line x1="56" x2={width - 24} y1={y(tick)} y2={y(tick)} class={{ zero: tick === 0 }} />
        <text x="48" y={y(tick) + 4} text-anchor="end">
          {tick === 0 ? 0 : y.tickFormat(5, '+f')(tick)}
        </text>
      {/each}
      {#each x.ticks(width / 110) as tick (tick)}
        <text x={x(tick)} y={height + 20} text-anchor="middle">
          {formatValue(tick, feature.isShare)}
        </text>
      {/each}

      <Dots
        {dots}
        {width}
        {height}
        size={7}
        {linkTo}
        describe={({ row }) => `${valueOf(row)}: ${formatChange(contributions[row])}`}
      />
    </svg>
    <p class="muted">{feature.label}</p>
  </div>
</Shaded>

<details>
  <summary>The same as a table</summary>
  <table>
    <thead>
      <tr>
        <th>Response</th><th class="number">{feature.label}</th><th class="number">
          Effect on the mark
        </th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, at (row)}
        <tr>
          <td>
            {#if linkTo(row)}<a href={linkTo(row)}>Open number {at + 1}</a>{:else}Not yours to open{/if}
          </td>
          <td class="number">{valueOf(row)}</td>
          <td class="number">{formatChange(contributions[row])}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
  p {
    padding-left: 2rem;
    text-align: center;
  }

  .zero {
    stroke: var(--control-line);
  }
</style>
