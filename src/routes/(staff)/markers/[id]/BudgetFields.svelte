<!-- @component An error budget's two figures, and what they would have done on the evidence. -->
<script lang="ts">
  import {
    budgetPercentages,
    describeThreshold,
    keepThreshold,
    workloadCurve,
    type BudgetRow
  } from '#lib/scoring/agreement/budget.ts';
  import { missTolerance } from '#lib/scoring/agreement/miss.ts';
  import type { ErrorBudget } from '#lib/scoring/agreement/types.ts';
  import type { TaskKind } from '#lib/scoring/task.ts';
  import type { BudgetCriterion } from '#lib/server/markers/budget.ts';
  import Field from '#lib/ui/Field.svelte';
  import WorkloadCurve from './WorkloadCurve.svelte';

  interface Props {
    taskKind: TaskKind;
    criteria: BudgetCriterion[];
    /** Where the sliders start. */
    budget: ErrorBudget;
  }

  let { taskKind, criteria, budget }: Props = $props();
  let misses = $derived(Math.round(100 * budget.misses));
  let confidence = $derived(Math.round(100 * budget.confidence));
  const chosen = $derived({ misses: misses / 100, confidence: confidence / 100 });
  const ranges = budgetPercentages;

  function rowsOf({ person, score, doubt }: BudgetCriterion['evidence']): BudgetRow[] {
    return person.map((_, at) => ({ person: person[at], score: score[at], doubt: doubt[at] }));
  }
</script>

<h3>The error budget</h3>
<p class="muted">
  It keeps the marks that it is surest of, as many as the evidence shows it can within this budget,
  and sends you the rest.
</p>
<div class="columns">
  <Field label="Misses among the marks that it keeps: at most {misses}%">
    <input
      type="range"
      name="budget.misses"
      min={ranges.misses[0]}
      max={ranges.misses[1]}
      bind:value={misses}
    />
  </Field>
  <Field label="Confidence that it stays within that: {confidence}%">
    <input
      type="range"
      name="budget.confidence"
      min={ranges.confidence[0]}
      max={ranges.confidence[1]}
      bind:value={confidence}
    />
  </Field>
</div>
<div class="columns curves">
  {#each criteria as criterion (criterion.key)}
    {const rows = $derived(rowsOf(criterion.evidence))}
    {const threshold = $derived(keepThreshold(taskKind, criterion, rows, chosen))}
    {const tolerance = $derived(missTolerance(taskKind, criterion))}
    <figure class="stack tight">
      <figcaption>
        <strong>{criterion.name}.</strong>
        {describeThreshold(threshold)}
        <span class="muted">
          A miss is {tolerance === 0 ? 'any difference' : `more than ${tolerance}`} from your mark.
        </span>
      </figcaption>
      {#if rows.length > 0}
        <WorkloadCurve
          curve={workloadCurve(taskKind, criterion, rows)}
          {threshold}
          allowed={chosen.misses}
        />
      {/if}
    </figure>
  {/each}
</div>

<style>
  .columns {
    --column: 24rem;
    gap: 1rem 3rem;
  }

  .curves {
    grid-template-columns: repeat(auto-fill, minmax(min(var(--column), 100%), 1fr));
  }

  figure {
    justify-content: space-between;
  }
</style>
