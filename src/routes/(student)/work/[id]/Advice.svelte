<script lang="ts">
  import type { Criterion } from '#lib/scoring/task.ts';
  import type { AdviceView } from '#lib/server/work/advice.ts';
  import AnswerFeedback from '#lib/ui/results/AnswerFeedback.svelte';
  import Score from '#lib/ui/Score.svelte';
  import { untrack } from 'svelte';
  import type { Quote } from '../../../../worker/drafts';
  import Comparison from './Comparison.svelte';

  interface Props {
    advice: AdviceView;
    criteria: Criterion[];
    /** Whether the draft has changed since. */
    isStale: boolean;
    onchoose: (quote: Quote) => void;
    oncompare: (earlierId: number) => void;
  }

  let { advice, criteria, isStale, onchoose, oncompare }: Props = $props();
  let heading: HTMLElement;

  const text = $derived(advice.text);
  const forecasts = $derived(
    criteria.flatMap(({ key, name, max }) => {
      const forecast = advice.forecasts.find((one) => one.key === key);
      return forecast ? { ...forecast, name, max } : [];
    })
  );

  $effect(() => {
    if (text) untrack(() => heading.focus());
  });
</script>

<section class="card stack">
  <h2 tabindex="-1" bind:this={heading}>Advice on your draft</h2>
  <p class="muted small">
    A computer wrote this, so use your own judgement.
    {#if isStale}<strong>
        You have changed your draft since. Get advice again to see how.
      </strong>{/if}
  </p>
  {#if advice.changes.length > 0}
    <ol class="rows">
      {#each advice.changes as { skill, text, quotes }, at (at)}
        <li class="stack tight">
          <p><strong>{at + 1}. {skill}.</strong> {text}</p>
          {#each quotes as quote, place (place)}
            <button
              type="button"
              class="quote"
              title="Find it in your draft"
              onclick={() => onchoose(quote)}
            >
              {quote.before}<mark>{quote.words}</mark>{quote.after}
            </button>
          {/each}
        </li>
      {/each}
    </ol>
  {:else}
    <p>It found no slips. Read your draft aloud, and check that it does all that the task asks.</p>
  {/if}
  {#if advice.feedback}
    <details>
      <summary>More about how it is written</summary>
      <AnswerFeedback feedback={advice.feedback} {text} />
    </details>
  {/if}
  {#if forecasts.length > 0}
    <div class="stack tight">
      <h3>Forecast</h3>
      <p class="muted small">This is an AI’s guess. It is not your mark, which may differ.</p>
      <div class="columns" style:--column="12rem">
        {#each forecasts as { key, name, score, max } (key)}
          <p class="row"><Score by="marker" {score} outOf={max} /> {name}</p>
        {/each}
      </div>
    </div>
  {/if}
</section>

{#if advice.comparedWith}<Comparison {advice} {forecasts} {oncompare} />{/if}

<style>
  .quote {
    padding: 0.45rem 0.75rem;
    border: 0;
    border-radius: 7px;
    background: var(--sunken);
    font: 1rem/1.45 var(--serif);
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
</style>
