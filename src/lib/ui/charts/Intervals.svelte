<!-- @component Kappas with their intervals, a row each, against the hiring bar. The text repeats the picture. -->
<script lang="ts" module>
  import type { Figure } from '$lib/scoring/agreement/figure';

  export interface IntervalRow {
    label: string;
    labelHref?: string;
    figure: Figure;
    /** The responses behind the figure. */
    href?: string;
    /** A yardstick is drawn in grey, and a person in ink. */
    look?: 'yardstick' | 'person';
    tags?: string[];
  }
</script>

<script lang="ts">
  import { describeFigure } from '$lib/scoring/agreement/figure';
  import { hiringBar } from '$lib/scoring/agreement/hiring-bar';
  import { scaleLinear } from 'd3';

  let { rows, heading }: { rows: IntervalRow[]; heading: string } = $props();
  const scale = scaleLinear([0, 1], [2, 98]).clamp(true);
  const x = (value: number): string => `${scale(value)}%`;
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{heading}</th>
      <td class="plot" aria-hidden="true">
        <svg>
          <text x={x(0)} y="22">0 chance</text>
          <text x={x(hiringBar.kappa)} y="22" text-anchor="middle">hiring bar</text>
          <text x={x(1)} y="22" text-anchor="middle">1</text>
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
          <svg class={look}>
            <line class="track" x1={x(0)} x2={x(1)} y1="50%" y2="50%" />
            <line class="bar" x1={x(hiringBar.kappa)} x2={x(hiringBar.kappa)} y2="100%" />
            {#if figure.status === 'measured'}
              <line class="interval" x1={x(figure.low)} x2={x(figure.high)} y1="50%" y2="50%" />
              <circle cx={x(figure.value)} cy="50%" r="5" />
            {/if}
          </svg>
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
  th,
  td {
    padding-block: 0.35rem;
  }

  .plot {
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
    height: 2.2rem;
    overflow: visible;
    color: var(--accent);
  }

  .yardstick {
    color: var(--control-line);
  }

  .person {
    color: var(--ink);
  }

  text {
    fill: var(--muted);
    font-size: 0.75rem;
  }

  .track {
    stroke: var(--line);
  }

  .bar {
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

  @media screen and (max-width: 40rem) {
    .plot {
      display: none;
    }
  }
</style>
