<!-- @component Markers that do not come from this task's marks alone. -->
<script lang="ts">
  import { fewestTrainingMarks } from '#lib/scoring/models/types.ts';
  import type { Loan } from '#lib/server/markers/lenders.ts';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import { counted } from '#lib/wording.ts';
  import type { PageData } from './$types';

  let { data, hasCandidates }: { data: PageData; hasCandidates: boolean } = $props();
  const { borrowed, combined } = $derived(data.lenders);
</script>

{#snippet loan(origin: Loan, label: string, submit: string)}
  <FormDialog {label} action="?/borrow">
    <input type="hidden" name="origin" value={origin} />
    <fieldset>
      <legend>Learn from the marks on</legend>
      {#each data.lenders[origin] as { id, title, marks } (id)}
        <label class="choice">
          <input type="checkbox" name="tasks[]" value={id} checked />
          <span>{title}<small>{counted(marks, 'mark')}</small></span>
        </label>
      {/each}
    </fieldset>
    <button class="button primary">{submit}</button>
  </FormDialog>
{/snippet}

<details open={!hasCandidates}>
  <summary>Other ways to get a marker</summary>
  <div class="card">
    <ul class="rows">
      <li>
        <p>
          <strong>Borrow from earlier tasks.</strong>
          {borrowed.length > 0
            ? 'Marks on the same rubric can train an assistant that helps from the first response. It can mark by itself only on evidence from this task.'
            : `This needs another task with the same criteria and scales, and ${fewestTrainingMarks} marks on it.`}
        </p>
        {#if borrowed.length > 0}{@render loan('borrowed', 'Borrow a marker', 'Borrow')}{/if}
      </li>
      {#if combined.length > 0 && data.marks.marked >= fewestTrainingMarks}
        <li>
          <p>
            <strong>Combine with other questions.</strong>
            One candidate learns from this question’s marks and from others’ at once, and is tested like
            the rest.
          </p>
          {@render loan('combined', 'Train a combined marker', 'Train')}
        </li>
      {/if}
      <li>
        <p>
          <strong>Compare an outside marker.</strong>
          Scores from a vendor or a language model can be judged on the same evidence. It cannot be hired.
        </p>
        <a class="button" href="/tasks/{data.task.id}/candidates/outside">Import scores</a>
      </li>
    </ul>
  </div>
</details>

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 2rem;
  }
</style>
