<script lang="ts">
  import type { Person } from '#lib/server/accounts/school.ts';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import Tick from '#lib/ui/Tick.svelte';

  let { awaited }: { awaited: Person[] } = $props();
  let ticked = $state<number[]>([]);
</script>

<FormDialog label="Record work on paper" action="?/paper">
  <p>Each student’s work joins the queue under their name, with no text, for a person to mark.</p>
  <fieldset>
    <legend>Who handed in on paper?</legend>
    <div class="columns" style:--column="12rem" style:row-gap="0">
      {#each awaited as { id, name } (id)}
        <label class="choice">
          <Tick name="students[]" value={id} bind:ticked />{name}
        </label>
      {/each}
    </div>
  </fieldset>
  <div class="row">
    <button class="button primary">Record</button>
    <button
      type="button"
      class="button quiet"
      onclick={() => (ticked = awaited.map(({ id }) => id))}
    >
      Tick everyone
    </button>
  </div>
</FormDialog>
