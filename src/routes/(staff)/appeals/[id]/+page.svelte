<script lang="ts">
  import Form from '#lib/ui/Form.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import type { Highlight } from '#lib/ui/highlights.ts';
  import Page from '#lib/ui/Page.svelte';
  import ResponseText from '#lib/ui/ResponseText.svelte';
  import { formatDay } from '#lib/time.ts';
  import SelectField from '#lib/ui/SelectField.svelte';
  import TaskBackground from '#lib/ui/TaskBackground.svelte';
  import type { PageProps } from './$types';
  import Decision from './Decision.svelte';
  import FirstMark from './FirstMark.svelte';
  import Levels from './Levels.svelte';

  let { data }: PageProps = $props();
  const review = $derived(data.review);
  const { task, disclosure } = $derived(review);
  let highlights = $state.raw<Highlight[]>([]);

  const about = $derived(
    [
      task.title,
      review.className,
      review.student,
      review.status === 'open' && `answer by ${formatDay(review.dueAt, data.timeZone)}`
    ]
      .filter(Boolean)
      .join(' · ')
  );
</script>

{#key review.id}
  <Page
    title={review.level === 'head' ? 'Appeal to the head' : 'Appeal'}
    {about}
    back={{ href: '/appeals', label: 'Appeals' }}
  >
    {#snippet actions()}
      {#if review.isOverdue}<span class="tag danger">Overdue</span>{/if}
      {#if review.responseId}
        <a class="button" href="/responses/{review.responseId}/story">The mark’s history</a>
      {/if}
      {#if review.standIns.length > 0}
        <FormDialog label="Pass to a colleague" action="?/pass">
          <SelectField
            label="Who should decide it?"
            hint="They start afresh, and mark it blind."
            name="to"
            options={review.standIns}
          />
          <button class="button primary">Pass it on</button>
        </FormDialog>
      {/if}
    {/snippet}

    <div class="sides" style:--sides="minmax(0, 6fr) minmax(0, 5fr)">
      <section class="card stack pinned" aria-label="The response">
        <p class="muted written">{task.prompt}</p>
        {#if review.isOnPaper}
          <p class="note">This work is on paper. Ask the class’s teacher for it.</p>
        {:else}
          <ResponseText text={review.text} {highlights} />
        {/if}
        <TaskBackground task={{ ...task, prompt: '' }} />
      </section>

      <div class="stack">
        {#if disclosure}
          <FirstMark {review} {disclosure} bind:highlights />
          {#if review.stage === 'deciding'}<Decision {review} {disclosure} />{/if}
        {:else if review.stage !== 'blind'}
          <p class="note">
            This mark has been <a href="/appeals">appealed again</a>, and is yours to review. You
            can read this once you have marked it blind.
          </p>
        {:else}
          <Form action="?/mark" class="card stack">
            <h2>First, mark it yourself</h2>
            <p class="muted">
              You will then see the first mark and the student’s reason, and can change your mind.
            </p>
            {#if review.isOwnMark}
              <p class="note warning">
                This is your own mark. No one else can review it, and the record will say so.
              </p>
            {/if}
            {#each review.criteria as criterion (criterion.key)}<Levels {criterion} />{/each}
            <button class="button primary">Save and see the first mark</button>
          </Form>
        {/if}
      </div>
    </div>
  </Page>
{/key}
