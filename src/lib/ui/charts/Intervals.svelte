<!-- @component Kappas with their intervals, a row each, against the hiring bar. The text repeats the picture. -->
<script lang="ts" module>
  import type { Figure } from '#lib/scoring/agreement/figure.ts';
  import Interval, { across, type Look } from './Interval.svelte';

  export interface IntervalRow {
    label: string;
    labelHref?: string;
    figure: Figure;
    /** The responses behind the figure. */
    href?: string;
    look?: Look;
    tags?: string[];
  }
</script>

<script lang="ts">
  import { describeFigure } from '#lib/scoring/agreement/figure.ts';
  import { hiringBar } from '#lib/scoring/agreement/hiring-bar.ts';

  let { rows, heading }: { rows: IntervalRow[]; heading: string } = $props();
</script>

<table class="dense">
  <thead>
    <tr>
      <th scope="col">{heading}</th>
      <td class="plot" aria-hidden="true">
        <svg>
          <text x={across(0)} y="22">0 chance</text>
          <text x={across(hiringBar.kappa)} y="22" text-anchor="middle">hiring bar</text>
          <text x={across(1)} y="22" text-anchor="middle">1</text>
        </svg>
      </td>
      <th scope="col" class="number figure">Agreement (95% interval)</th>
      <th scope="col" class="number count">Marks</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { label, labelHref, figure, href, look, tags = [] }, at (at)}
      <tr>
        <th scope="row">
          <span class="row">
            {#if labelHref}<a href={labelHref}>{label}</a>{:else}{label}{/if}
            {#each tags as tag (tag)}<span class={['tag', { good: !look }]}>{tag}</span>{/each}
          </span>
        </th>
        <td class="plot" aria-hidden="true">
          <Interval {figure} {look} />
        </td>
        <td class="number">
          {#if href && figure.n > 0}<a {href}>{describeFigure(figure)}</a>{:else}{describeFigure(
              figure
            )}{/if}
        </td>
        <td class="number muted">{figure.n}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .plot {
    --interval-height: 2.2rem;
    width: 38%;
    padding-block: 0;
  }

  .figure {
    width: 12rem;
  }

  .count {
    width: 3.5rem;
  }

  svg {
    display: block;
    width: 100%;
    height: var(--interval-height);
    overflow: visible;
  }

  @media screen and (max-width: 40rem) {
    .plot {
      display: none;
    }
  }
</style>
