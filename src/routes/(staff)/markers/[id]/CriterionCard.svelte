<!-- @component The scorecard of one criterion: a sentence, the picture, then the statistics. -->
<script lang="ts">
  import { describeAgreement } from '#lib/scoring/agreement/agreement.ts';
  import { describeThreshold } from '#lib/scoring/agreement/budget.ts';
  import { formatDecimal } from '#lib/scoring/agreement/figure.ts';
  import { judgeHiringBar, trustworthinessScore } from '#lib/scoring/agreement/hiring-bar.ts';
  import { missTolerance } from '#lib/scoring/agreement/miss.ts';
  import type { CriterionScorecard } from '#lib/scoring/agreement/scorecard.ts';
  import type { PageData } from './$types';
  import BarChecks from './BarChecks.svelte';
  import ConfusionMatrix from './ConfusionMatrix.svelte';
  import Fairness from './Fairness.svelte';
  import { behind } from './links';
  import { statisticsOf } from './statistics';

  interface Props extends Pick<PageData, 'file' | 'taskKind'> {
    criterion: PageData['criteria'][number];
    card: CriterionScorecard;
  }

  let { file, taskKind, criterion, card }: Props = $props();
  const id = $props.id();
  const link = (show: string, person?: number, score?: number): string =>
    behind(file.id, { criterion: criterion.key, show, person, score });
  const bar = $derived(judgeHiringBar(card));
  const trust = $derived(card.trustworthiness);
  const f1 = $derived(trustworthinessScore(trust));
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{criterion.name}</h2>
  <p class="lead">{describeAgreement(card)}</p>
  <div class="columns">
    <ConfusionMatrix
      confusion={card.confusion}
      link={(person, score) => link('cell', person, score)}
    />
    {#if file.isHirable}
      <div class="stack tight">
        <h3>{bar.isCleared ? 'It clears' : 'It has not cleared'} the bar for marking by itself</h3>
        <BarChecks checks={bar.checks} />
        <p class="note">
          <strong>As an automarker.</strong>
          {describeThreshold(card.threshold)}
          {#if card.threshold.kept > 0}<a class="screen-only" href={link('kept')}>
              See those marks
            </a>{/if}
        </p>
      </div>
    {/if}
  </div>

  <div class="scrolls">
    <table class="dense">
      <thead>
        <tr>
          <th scope="col">Statistic</th>
          <th scope="col">What it means</th>
          <th scope="col" class="number">Figure (95% interval)</th>
          <th scope="col" class="number">Marks</th>
        </tr>
      </thead>
      <tbody>
        {#each statisticsOf(card, missTolerance(taskKind, criterion)) as { name, meaning, text, n, show }, at (at)}
          <tr>
            <th scope="row">{name}</th>
            <td class="muted">{meaning}</td>
            <td class="number">
              <a href={link(show)}>{text}</a>
            </td>
            <td class="number muted">{n}</td>
          </tr>
        {/each}
        <tr>
          <th scope="row">Explanation trustworthiness</th>
          <td class="muted">How well its reasons foretell what it does: 1 is perfect</td>
          <td class="number">
            {#if !trust}
              it gives no explanations
            {:else if trust.status === 'exact'}
              exact
            {:else if f1 === undefined}
              its marks move too little to test
            {:else}
              <a href="/markers/{file.id}/technical?criterion={encodeURIComponent(criterion.key)}">
                {formatDecimal(f1)}
              </a>
            {/if}
          </td>
          <td class="number muted">{trust?.status === 'measured' ? trust.responses : ''}</td>
        </tr>
      </tbody>
    </table>
  </div>
  {#if card.fairness.length > 0}<Fairness fairness={card.fairness} />{/if}
</section>

<style>
  .number {
    white-space: nowrap;
  }

  .note {
    margin-top: 0.4rem;
  }

  /* One criterion to a sheet. */
  @media print {
    section {
      zoom: 0.78;
    }

    th,
    td {
      padding-block: 0.1rem;
    }
  }
</style>
