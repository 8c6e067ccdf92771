<!-- @component The frame of a study's page: its criteria, its job, and what to do when there is none. -->
<script lang="ts">
  import type { StudyState } from '#lib/server/markers/study.ts';
  import CriterionTabs from '#lib/ui/CriterionTabs.svelte';
  import Empty from '#lib/ui/Empty.svelte';
  import Form from '#lib/ui/Form.svelte';
  import JobProgress, { isWorking } from '#lib/ui/JobProgress.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    state: StudyState;
    isDone: boolean;
    /** What a study will show, and the form that starts one. */
    invitation?: Snippet;
    children: Snippet;
  }

  let { state, isDone, invitation, children }: Props = $props();
</script>

{#if isDone || !state.obstacle}
  <CriterionTabs criteria={state.criteria} current={state.key} />
{/if}

<JobProgress job={state.job} title="Studying the marker">
  {#if state.mayStart}
    <Form action="?/cancel&criterion={encodeURIComponent(state.key)}">
      <button class="button small">Cancel</button>
    </Form>
  {/if}
</JobProgress>

{#if isDone}
  {@render children()}
{:else if state.obstacle}
  <Empty title="This marker cannot be studied."><p>{state.obstacle}</p></Empty>
{:else if !isWorking(state.job)}
  <Empty title="Nobody has looked into this yet.">
    {#if !state.mayStart}
      <p>A teacher who sets this task can start a study.</p>
    {:else if invitation}
      {@render invitation()}
    {:else}
      <p>
        A study explains its marks on responses that people have already marked. It takes a few
        seconds.
      </p>
      <Form action="?/study&criterion={encodeURIComponent(state.key)}" class="row">
        <button class="button primary">Study this marker</button>
      </Form>
    {/if}
  </Empty>
{/if}
