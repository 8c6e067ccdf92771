<script lang="ts">
  import Empty from '#lib/ui/Empty.svelte';
  import Form from '#lib/ui/Form.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import Page from '#lib/ui/Page.svelte';
  import { counted, listed } from '#lib/wording.ts';
  import { taskKindLabels } from '../kinds';
  import PostHolders from '../PostHolders.svelte';
  import RubricView from '../RubricView.svelte';
  import type { PageProps } from './$types';
  import ClassTable from './ClassTable.svelte';

  let { data }: PageProps = $props();
  const { task } = $derived(data);
  const passages = $derived(
    [
      ['Source passage', task.source],
      ['Marking guide', task.guide],
      ...task.modelAnswers.map((answer, at) => [`Model answer ${at + 1}`, answer])
    ].filter(([, text]) => text)
  );
</script>

<Page
  title={task.title}
  about="{taskKindLabels[task.kind]} · written by {data.owner} · {task.isShared
    ? 'shared with the department'
    : 'not shared'}"
  back={{ href: '/tasks', label: 'Tasks' }}
>
  {#snippet actions()}
    {#if data.mayEdit && data.isUnused}
      <FormDialog label="Delete" title="Delete this task?" look="quiet" action="?/delete">
        <p>No class has it, so only the task and its rubric will go. This cannot be undone.</p>
        <button class="button danger">Delete task</button>
      </FormDialog>
    {/if}
    {#if data.mayEdit}<a class="button" href="/tasks/{task.id}/edit">Edit</a>{/if}
    <Form action="?/copy"><button class="button">Make a copy</button></Form>
    <a class="button primary" href="/tasks/{task.id}/set">Set to a class</a>
  {/snippet}
  <div class="columns top" style:--column="26rem">
    <div class="stack">
      <section class="card stack tight">
        <h2>Classes</h2>
        {#if data.classes.length > 0}
          <ClassTable classes={data.classes} />
        {:else}
          <Empty title="None of your classes has this task">
            <p>
              <a href="/tasks/{task.id}/set">Set it to a class</a> to collect or import their work.
            </p>
          </Empty>
        {/if}
        {#if data.others > 0}
          <p class="muted small">
            Colleagues have set it to {counted(data.others, 'other class', 'other classes')}, whose
            marks also train its markers.
          </p>
        {/if}
      </section>
      <section class="card stack">
        <h2>Markers</h2>
        <div class="stack tight"><PostHolders holders={data.holders} /></div>
        {#if data.mayManage}<a class="button" href="/tasks/{task.id}/candidates">
            See candidates
          </a>{/if}
      </section>
    </div>
    <section class="card stack">
      <h2>Prompt</h2>
      <p class="reading">{task.prompt}</p>
      {#if task.keyPoints.length > 0}
        <div class="stack tight">
          <h3>Key points</h3>
          <ul>
            {#each task.keyPoints as point, at (at)}<li>{point}</li>{/each}
          </ul>
        </div>
      {/if}
      {#each passages as [name, text] (name)}
        <details>
          <summary>{name}</summary>
          <p class="written">{text}</p>
        </details>
      {/each}
      {#if task.kind === 'short-answer'}
        <div class="stack tight">
          <h3>Background reading</h3>
          <p class="muted">
            {listed(data.readings) ||
              'None yet. Reading on the subject helps Markroom to tell which answers are relevant.'}
          </p>
          {#if data.mayEdit}<a class="button small" href="/tasks/{task.id}/reading">
              Add or remove reading
            </a>{/if}
        </div>
      {/if}
    </section>
  </div>
  <RubricView {...data.rubric} />
</Page>
