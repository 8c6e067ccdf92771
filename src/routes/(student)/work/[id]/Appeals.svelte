<script lang="ts">
  import type { AppealsView } from '#lib/server/appeals/following.ts';
  import type { CriterionResult } from '#lib/server/work/result.ts';
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import AppealThread from '#lib/ui/results/AppealThread.svelte';
  import QuestionThread from '#lib/ui/results/QuestionThread.svelte';
  import Time from '#lib/ui/Time.svelte';
  import AppealForm from './AppealForm.svelte';

  let { view, criteria }: { view: AppealsView; criteria: CriterionResult[] } = $props();
  let section: HTMLElement;

  const open = $derived(view.appeals.find(({ status }) => status === 'open'));
  const history = $derived(
    [
      ...view.questions.map((question) => ({ question, at: question.askedAt })),
      ...view.appeals.map((appeal) => ({ appeal, at: appeal.filedAt }))
    ].sort((one, other) => +one.at - +other.at)
  );

  /** The button that opened the dialog is about to go, so focus needs somewhere to land. */
  const keepFocus = (): void => section.focus();
</script>

<section
  id="appeals"
  class={['card stack', { 'screen-only': history.length === 0 }]}
  tabindex="-1"
  bind:this={section}
>
  <h2>Questions and appeals</h2>
  {#if history.length > 0}
    <ul class="rows">
      {#each history as item, at (at)}
        <li>
          {#if 'appeal' in item}
            <AppealThread appeal={item.appeal} student="You" />
          {:else}
            <QuestionThread question={item.question} student="You" />
          {/if}
        </li>
      {/each}
    </ul>
  {/if}

  <p class="screen-only" hidden={view.because === 'open'}>
    {#if view.may === 'take-to-head'}
      If you still disagree, you can take it to the head of department once, until the end of
      <Time at={view.until!} dayOnly />.
    {:else if view.may === 'appeal' && view.until}
      Not sure about your mark? Ask your teacher first: you keep your right to appeal. An appeal
      asks a person to mark it again, and you have until the end of <Time
        at={view.until}
        dayOnly
      />.
    {:else if view.may === 'appeal'}
      Your time to appeal will not run out while you wait for an answer.
    {:else if view.because === 'too-late'}
      The time to appeal has passed.
    {:else}
      This decision is final.
    {/if}
  </p>

  <div class="row screen-only">
    {#if view.mayAsk}
      <FormDialog label="Ask your teacher" action="?/ask" ondone={keepFocus}>
        <Field label="Your question" hint="Asking does not change your mark or use up an appeal.">
          <textarea name="text" rows="4" maxlength="3000" required></textarea>
        </Field>
        <button class="button primary">Send question</button>
      </FormDialog>
    {/if}
    {#if view.may !== 'nothing'}
      <AppealForm {view} {criteria} ondone={keepFocus} />
    {/if}
    {#if open}
      <FormDialog
        label="Withdraw appeal"
        title="Withdraw your appeal?"
        action="?/withdraw"
        ondone={keepFocus}
      >
        <input type="hidden" name="id" value={open?.id} />
        <p>Your mark will stay as it is. You can appeal again only if there is still time.</p>
        <button class="button danger">Yes, withdraw it</button>
      </FormDialog>
    {/if}
  </div>
</section>

<style>
  section > p {
    max-width: 46em;
  }

  .row:not(:has(:global(button))) {
    display: none;
  }
</style>
