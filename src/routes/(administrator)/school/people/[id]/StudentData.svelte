<script lang="ts">
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import { counted, listed } from '#lib/wording.ts';
  import type { PageData } from './$types';

  let { person, erasure }: Pick<PageData, 'person' | 'erasure'> = $props();
</script>

<section class="card stack">
  <h2>Their data</h2>
  <p>
    The export has all that is held on them, including unreleased marks and any safeguarding
    concern. Read it before you pass it on.
  </p>
  <div class="row">
    <form method="POST" action="/school/people/{person.id}/export">
      <button class="button">Export their data</button>
    </form>
    <FormDialog
      label="Erase this student"
      title="Erase {person.name}?"
      look="danger"
      action="?/erase"
    >
      <p>
        Their name, account and {counted(erasure.responses, 'response')} go for good, with their drafts,
        questions and the words of their appeals. Their scores stay in the history, without a name.
      </p>
      {#if erasure.markers > 0}
        <p class="note warning">
          {counted(erasure.markers, 'marker')} learned from their writing, and will be retired.
          {#if erasure.inPost.length > 0}
            That stops {listed(erasure.inPost)}. Unreleased marks go back to teachers, who are asked
            to train a successor.
          {/if}
        </p>
      {/if}
      <Field label="Type their name to confirm" hint="This cannot be undone.">
        <input name="confirmation" autocomplete="off" required />
      </Field>
      <button class="button danger">Erase for good</button>
    </FormDialog>
  </div>
</section>
