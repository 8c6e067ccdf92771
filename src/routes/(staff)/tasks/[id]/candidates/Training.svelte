<!-- @component How many marks there are, and the offer to train on them. -->
<script lang="ts">
  import { fewestTrainingMarks } from '#lib/scoring/models/types.ts';
  import Form from '#lib/ui/Form.svelte';
  import { isWorking } from '#lib/ui/JobProgress.svelte';
  import { counted, formatCount } from '#lib/wording.ts';
  import type { PageData } from './$types';

  let { data, hasCandidates }: { data: PageData; hasCandidates: boolean } = $props();
  const { responses, marked, evidence, sinceTraining } = $derived(data.marks);
  const lacking = $derived(fewestTrainingMarks - marked);

  const hasTrained = $derived(data.candidates.some(({ origin }) => origin === 'trained'));
  const isAnyInPost = $derived(data.posts.some(({ endedAt }) => !endedAt));
  const kinds = $derived(data.candidates.filter(({ isHirable }) => isHirable).length);
  const label = $derived.by(() => {
    if (data.outdated || (isAnyInPost && hasTrained)) return 'Train a successor';
    if (!hasTrained) return 'Train candidates';
    return kinds === 1 ? 'Train the slower kinds too' : 'Train again';
  });
</script>

{#if data.outdated}
  <p class="note warning">
    The newest candidate can no longer mark. {data.outdated} Its history is kept, and a successor can
    be trained.
  </p>
{/if}

<div class="row spread">
  <div class="stack tight">
    <p class="lead">
      {#if responses === 0}
        There are no responses to this task yet.
      {:else}
        People have marked {formatCount(marked)} of {counted(responses, 'response')}.
      {/if}
      {#if lacking > 0}
        Mark {lacking}{marked > 0 ? ' more' : ''}, and candidates can start to learn from you.
      {:else if hasTrained && sinceTraining > 0}
        {counted(sinceTraining, 'mark has', 'marks have')} come since the last training.
      {/if}
    </p>
    {#if marked > 0}
      <p class="muted">
        Candidates learn from every mark, and are judged on the {counted(evidence, 'mark')} made blind
        on a fair sample.
      </p>
    {/if}
  </div>
  {#if lacking > 0}
    <a class={['button', { primary: !hasCandidates }]} href="/tasks/{data.task.id}">
      {responses === 0 ? 'Go to the task’s classes' : 'Choose a class to mark'}
    </a>
  {:else if data.mayManage && !isWorking(data.job)}
    <Form action="?/train">
      <button class={['button', { primary: !hasCandidates }]}>{label}</button>
    </Form>
  {/if}
</div>
