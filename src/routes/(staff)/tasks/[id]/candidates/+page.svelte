<script lang="ts">
  import Form from '#lib/ui/Form.svelte';
  import JobProgress from '#lib/ui/JobProgress.svelte';
  import Page from '#lib/ui/Page.svelte';
  import PostSummary from '#lib/ui/PostSummary.svelte';
  import Suspension from '#lib/ui/Suspension.svelte';
  import Time from '#lib/ui/Time.svelte';
  import { counted } from '#lib/wording.ts';
  import type { PageProps } from './$types';
  import Comparison from './Comparison.svelte';
  import OtherSources from './OtherSources.svelte';
  import Recommendations from './Recommendations.svelte';
  import Training from './Training.svelte';

  let { data }: PageProps = $props();
  const { task, mayManage } = $derived(data);
  const held = $derived(data.posts.filter(({ endedAt }) => !endedAt));
  const ended = $derived(data.posts.filter(({ endedAt }) => endedAt));
  const hasCandidates = $derived(data.candidates.some(({ isHirable }) => isHirable));
</script>

<Page title="Candidates" about={task.title} back={{ href: `/tasks/${task.id}`, label: 'The task' }}>
  {#snippet actions()}
    {#if mayManage}<a class="button small" href="/tasks/{task.id}/guidance">
        Guide the markers
      </a>{/if}
  {/snippet}

  {#if data.suspension}<Suspension {...data.suspension} />{/if}

  <Training {data} {hasCandidates} />
  <JobProgress job={data.job} title="Training candidates">
    {#if mayManage}
      <Form action="?/cancel"><button class="button small">Cancel</button></Form>
    {/if}
  </JobProgress>

  {#if held.length > 0}
    <section class="card stack tight" aria-labelledby="in-post">
      <div class="row spread">
        <h2 id="in-post">In post</h2>
        <a href="/today">See what needs you</a>
      </div>
      <ul class="rows">
        {#each held as summary (summary.id)}<li><PostSummary {summary} {mayManage} /></li>{/each}
      </ul>
    </section>
  {/if}

  {#if hasCandidates}<Recommendations {data} />{/if}
  {#if data.candidates.length > 0 && data.marks.evidence > 0}<Comparison {data} />{/if}

  {#if mayManage}<OtherSources {data} {hasCandidates} />{/if}

  {#if ended.length > 0}
    <details>
      <summary>Past appointments ({ended.length})</summary>
      <div class="card">
        <ul class="rows">
          {#each ended as summary (summary.id)}<li><PostSummary {summary} {mayManage} /></li>{/each}
        </ul>
      </div>
    </details>
  {/if}
  {#if data.earlier.length > 0}
    <details>
      <summary>Earlier candidates ({data.earlier.length})</summary>
      <div class="card">
        <ul class="rows">
          {#each data.earlier as { id, name, createdAt, marksLearned } (id)}
            <li>
              <a href="/markers/{id}">{name}</a>
              <span class="muted">
                learned from {counted(marksLearned, 'mark')} on <Time at={createdAt} dayOnly />
              </span>
            </li>
          {/each}
        </ul>
      </div>
    </details>
  {/if}
</Page>
