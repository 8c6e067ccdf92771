<!-- @component A mark as its student reads it: on their page, in the teacher's preview and in print. -->
<script lang="ts">
  import type { ResultView } from '#lib/server/work/result.ts';
  import { listed } from '#lib/wording.ts';
  import type { Highlight } from '../highlights';
  import ResponseText from '../ResponseText.svelte';
  import Score from '../Score.svelte';
  import AnswerFeedback from './AnswerFeedback.svelte';
  import CriterionResult from './CriterionResult.svelte';
  import KeyPoints from './KeyPoints.svelte';

  interface Props {
    result: ResultView;
    showsText?: boolean;
    /** Whether an AI's reasons start open, as they must for them to be printed. */
    opensReasons?: boolean;
  }

  let { result, showsText = true, opensReasons = false }: Props = $props();
  let highlights = $state.raw<Highlight[]>([]);
  let writing = $state<HTMLElement>();
  let origin = $state<HTMLElement>();

  const isSplit = $derived(showsText && !result.isOnPaper);
  const byMarker = $derived(result.criteria.filter(({ by }) => by === 'marker'));
  const whose = $derived.by(() => {
    if (byMarker.length === 0) return 'A person marked this work.';
    const checked = 'Your teacher decided to release it.';
    if (byMarker.length === result.criteria.length) return `An AI marked this work. ${checked}`;
    const names = listed(byMarker.map(({ name }) => name));
    return `An AI marked ${names}, and a person marked the rest. ${checked}`;
  });
  const commented = $derived(
    result.passages.map(({ start, end }): Highlight => ({ start, end, tone: 'comment' }))
  );

  // On a phone the writing lies below the marks, so chosen words are brought into view.
  $effect(() => {
    if (highlights.length === 0) return void (origin = undefined);
    const words = writing?.querySelector('mark:not(.comment)');
    if (!words) return;
    origin = document.activeElement as HTMLElement;
    const { top, bottom } = words.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) words.scrollIntoView({ block: 'center' });
  });

  function goBack(): void {
    origin?.focus();
    origin?.scrollIntoView({ block: 'center' });
    origin = undefined;
  }
</script>

<div class={['sheet sides', { split: isSplit }]}>
  <div class="stack">
    <div class="card stack">
      <div class="row total">
        <Score
          by={byMarker.length > 0 ? 'marker' : 'person'}
          score={result.total}
          outOf={result.outOf}
        />
        {#if result.grade}<span class="grade">Grade {result.grade}</span>{/if}
      </div>
      <p class="muted">
        {whose}
        {#if result.multiple > 1}The scale is doubled, as two people’s marks are added together.{/if}
      </p>
      {#each result.comments as { author, text }, at (at)}
        <figure class="note stack tight">
          <blockquote class="lead written">{text}</blockquote>
          <figcaption class="muted small">{author}</figcaption>
        </figure>
      {/each}
      <ul class="rows">
        {#each result.criteria as criterion (criterion.key)}
          <li><CriterionResult {criterion} isOpen={opensReasons} bind:highlights /></li>
        {/each}
      </ul>
    </div>
    {#if result.answer}
      {#if result.answer.keyPoints.length > 0}
        <KeyPoints keyPoints={result.answer.keyPoints} bind:highlights />
      {/if}
      <section class="card stack tight">
        <h2>How it is written</h2>
        <AnswerFeedback feedback={result.answer.feedback} text={result.text} />
      </section>
    {/if}
  </div>

  {#if isSplit || result.passages.length > 0}
    <div class={['stack', { pinned: isSplit }]}>
      {#if showsText}
        <section class="card stack writing" bind:this={writing}>
          <h2>What you wrote</h2>
          <ResponseText text={result.text} highlights={[...commented, ...highlights]} />
        </section>
      {/if}
      {#if result.passages.length > 0}
        <section class="card stack tight">
          <h2>Comments on your writing</h2>
          <ul class="rows">
            {#each result.passages as { start, end, text }, at (at)}
              <li class="stack tight">
                <q class="muted">{result.text.slice(start, end)}</q>
                <p class="written">{text}</p>
              </li>
            {/each}
          </ul>
        </section>
      {/if}
    </div>
  {/if}
  {#if origin}
    <button type="button" class="button back" onclick={goBack}>↑ Back to the reasons</button>
  {/if}
</div>

<style>
  .sheet {
    --sides: minmax(0, 1fr);
  }

  .split {
    --sides: minmax(0, 5fr) minmax(0, 6fr);
  }

  .total {
    gap: 1rem;
    font-size: 2rem;
  }

  .grade {
    font: 600 1.5rem var(--serif);
  }

  .rows > li:last-child {
    padding-bottom: 0;
  }

  q {
    font: 1rem/1.45 var(--serif);
  }

  .back {
    position: fixed;
    right: 1rem;
    bottom: 1rem;
    z-index: 1;
  }

  @media print {
    .sheet,
    .sheet > .stack {
      display: block;
    }

    .sheet :global(.card) {
      margin-bottom: 1rem;
      padding: 0;
      border: 0;
      break-inside: auto;
    }

    li {
      break-inside: avoid;
    }

    .writing :global(.reading) {
      max-width: none;
      font-size: 10.5pt;
    }
  }
</style>
