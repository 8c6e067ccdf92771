<script lang="ts">
  import Dialog from '#lib/ui/Dialog.svelte';
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import SelectField from '#lib/ui/SelectField.svelte';
  import { shortcutOf, shortcuts } from '#lib/ui/shortcuts.svelte.ts';
  import UndoMark from '#lib/ui/UndoMark.svelte';
  import { formatCount } from '#lib/wording.ts';
  import type { PageData } from './$types';

  let { data }: { data: PageData } = $props();
  let sheet: Dialog;
  let flag = $state<FormDialog>();
  let skip: HTMLAnchorElement;

  const keys = [
    ['0 to 9', 'Score this criterion and go to the next'],
    ['.', 'Add half a point to the score just given'],
    ['J and K', 'Go to the next or previous criterion'],
    ['Enter', 'Save and show the next response'],
    ['U', 'Undo the mark just saved'],
    ['C', 'Comment on the selected passage, or on the whole'],
    ['S', 'Skip this response for now'],
    ['F', 'Flag it for another look'],
    ['?', 'Show these shortcuts']
  ];

  function onkeydown(event: KeyboardEvent): void {
    const act = { '?': () => sheet.open(), f: () => flag?.open(), s: () => skip.click() }[
      shortcutOf(event) ?? ''
    ];
    if (!act) return;
    event.preventDefault();
    act();
  }
</script>

<svelte:window {onkeydown} />

<div class="toolbar row spread screen-only">
  <div class="row">
    <a href={data.assignmentId ? `/assignments/${data.assignmentId}` : '/queue'}>
      <span class="symbol" aria-hidden="true">←</span>
      {data.task.title} · {data.className}
    </a>
    <span class="muted small">
      {formatCount(data.marked)} marked{#if data.query}, {formatCount(data.waiting)} to go{/if}
    </span>
    <UndoMark query={data.query} />
  </div>
  <div class="row tools">
    <a
      class="button quiet small"
      href="/queue/next?{data.skipQuery}"
      data-sveltekit-preload-data="false"
      bind:this={skip}
    >
      Skip
    </a>
    {#if !data.desk.closed}
      <FormDialog
        label="Flag"
        title="Flag for another look"
        look="quiet small"
        bind:this={flag}
        action="?/flag"
      >
        <p>It goes to the queue, and no marks are released until a person has marked it.</p>
        <Field label="Note" hint="Students never see this."><input name="note" /></Field>
        <button class="button primary">Flag it</button>
      </FormDialog>
      {#if data.colleagues.length > 0}
        <FormDialog
          label="Hand over"
          title="Hand to a colleague"
          look="quiet small"
          action="?/handOver&{data.query}"
        >
          <SelectField label="Colleague" name="to" options={data.colleagues} />
          <Field label="Note"><input name="note" /></Field>
          <button class="button primary">Hand it over</button>
        </FormDialog>
      {/if}
    {/if}
    {#if data.desk.isFinished}
      <a class="button quiet small" href="/responses/{data.desk.id}/story">History</a>
    {/if}
    <Dialog label="Shortcuts" look="quiet small" bind:this={sheet}>
      <table class="dense">
        <tbody>
          {#each keys as [key, meaning] (key)}
            <tr><th scope="row"><kbd>{key}</kbd></th><td>{meaning}</td></tr>
          {/each}
        </tbody>
      </table>
      <label class="choice">
        <input type="checkbox" bind:checked={shortcuts.areOn} />Use shortcuts
      </label>
    </Dialog>
  </div>
</div>

<style>
  .toolbar {
    grid-column: 1 / -1;
  }

  a {
    font-weight: 500;
    text-decoration: none;
  }

  .tools {
    gap: 0.25rem;
  }
</style>
