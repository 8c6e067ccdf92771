<!-- @component Work that has no mark yet: the task, then the editor or the receipt. -->
<script lang="ts">
  import { refreshAll } from '$app/navigation';
  import type { AdviceView } from '#lib/server/work/advice.ts';
  import type { WorkPage } from '#lib/server/work/my-work.ts';
  import ResponseText from '#lib/ui/ResponseText.svelte';
  import { onMount, tick, untrack } from 'svelte';
  import DueDate from '../DueDate.svelte';
  import Advice from './Advice.svelte';
  import Brief from './Brief.svelte';
  import { Draft } from './draft.svelte';
  import DraftNotices from './DraftNotices.svelte';
  import Editor from './Editor.svelte';
  import Receipts from './Receipts.svelte';

  let { work, studentId }: { work: WorkPage; studentId: number } = $props();
  // Reloading the page's data must not replace what is being typed.
  const draft = untrack(() => new Draft(work.id, studentId, work.draft));
  const latest = $derived(work.receipts.at(0));
  const hasChanges = $derived(!!draft.text.trim() && draft.text !== latest?.text);
  let isRevising = $state(false);
  let editor = $state<Editor>();
  let advice = $state.raw<AdviceView>();

  onMount(() => {
    draft.recover();
    return () => draft.close();
  });

  async function showReceipt(): Promise<void> {
    await refreshAll();
    isRevising = draft.isRecovered = false;
    advice = undefined;
    await tick();
    document.getElementById('receipt')?.focus();
  }

  function warnOfLoss(event: BeforeUnloadEvent): void {
    if (!draft.isSaved && (draft.trouble || draft.newer || !draft.isKept)) event.preventDefault();
  }
</script>

<svelte:window ononline={() => draft.save()} onbeforeunload={warnOfLoss} />
<svelte:document onvisibilitychange={() => draft.save()} />

<p class="row muted dates">
  <span>{work.className}</span>
  <DueDate {...work} isOwed={!latest && !work.whyClosed} />
</p>

<div class="sides">
  <Brief task={work.task} />
  <div class="stack pinned main">
    {#if latest}<Receipts receipts={work.receipts} />{/if}
    {#if work.whyClosed}
      <p class="note">{work.whyClosed}</p>
      <DraftNotices {draft} />
    {:else if !latest || isRevising || hasChanges}
      <Editor
        bind:this={editor}
        bind:advice
        {work}
        {draft}
        onedit={() => (isRevising = true)}
        onhandin={showReceipt}
      />
    {:else}
      <div class="row">
        <button
          type="button"
          class="button"
          onclick={() => {
            draft.write(latest.text);
            isRevising = true;
          }}
        >
          Write a new version
        </button>
        <span class="muted small">Your mark will be here when your teacher releases it.</span>
      </div>
    {/if}
    {#if latest?.text && (work.whyClosed || !(isRevising || hasChanges))}
      <section class="card stack">
        <h2>What you handed in</h2>
        <ResponseText text={latest.text} />
      </section>
    {/if}
    {#if work.whyClosed && hasChanges}
      <section class="card stack">
        <h2>Your last draft</h2>
        <p class="muted">It was not handed in, but it is kept.</p>
        <ResponseText text={draft.text} />
      </section>
    {/if}
  </div>
  {#if advice && editor}
    <div class="stack">
      <Advice
        {advice}
        criteria={work.task.criteria}
        isStale={advice.text !== draft.text}
        onchoose={editor.select}
        oncompare={(earlierId) => editor!.advise({ text: advice!.text, earlierId })}
      />
    </div>
  {/if}
</div>

<style>
  .dates {
    margin-top: -1.1rem;
  }

  @media (min-width: 60rem) {
    .sides {
      --sides: minmax(0, 2fr) minmax(0, 3fr);
      grid-template-rows: auto 1fr;
    }

    .main {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
