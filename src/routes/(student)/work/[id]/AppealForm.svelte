<script lang="ts">
  import type { AppealsView } from '#lib/server/appeals/following.ts';
  import type { CriterionResult } from '#lib/server/work/result.ts';
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import Score from '#lib/ui/Score.svelte';

  interface Props {
    view: AppealsView;
    criteria: CriterionResult[];
    ondone: () => void;
  }

  let { view, criteria, ondone }: Props = $props();
  const offered = $derived(criteria.filter(({ key }) => view.criteria.includes(key)));
</script>

<FormDialog
  label={view.may === 'appeal' ? 'Appeal this mark' : 'Take it to the head'}
  action="?/appeal"
  {ondone}
>
  <input type="hidden" name="canLower" value={String(view.canLower)} />
  <p class="note {view.canLower ? 'warning' : 'good'}">
    A person will mark it afresh, then read your reason and answer you.
    <strong>
      {view.canLower
        ? 'Your mark can go up, stay the same or go down.'
        : 'Your mark can go up or stay the same. It cannot go down.'}
    </strong>
  </p>
  <fieldset>
    <legend>Which parts should they look at?</legend>
    {#each offered as { key, name, by, score, outOf } (key)}
      <label class="choice">
        <input type="checkbox" name="criteria[]" value={key} checked={offered.length === 1} />
        <span class="name">{name}</span>
        <Score {by} {score} {outOf} />
      </label>
    {/each}
  </fieldset>
  <Field
    label="Why do you think the mark is wrong?"
    hint="Point to what you wrote, and to what the level asks for."
  >
    <textarea name="reason" rows="4" maxlength="3000" required></textarea>
  </Field>
  <button class="button primary">Send appeal</button>
</FormDialog>

<style>
  .choice {
    align-items: center;
    min-height: 2.5rem;
  }

  .name {
    flex: 1;
  }
</style>
