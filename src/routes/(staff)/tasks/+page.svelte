<script lang="ts">
  import Empty from '#lib/ui/Empty.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Pager from '#lib/ui/Pager.svelte';
  import Search from '#lib/ui/Search.svelte';
  import Tabs from '#lib/ui/Tabs.svelte';
  import { postLabels } from '#lib/wording.ts';
  import type { PageProps } from './$types';
  import { taskKindLabels } from './kinds';

  let { data }: PageProps = $props();
  const isMine = $derived(data.whose === 'mine');
</script>

<Page
  title="Tasks"
  about="A task is a prompt and its rubric. Set it to any number of classes, and their marks pool."
>
  {#snippet actions()}<a class="button primary" href="/tasks/new">New task</a>{/snippet}
  <Tabs
    label="Whose tasks"
    tabs={[
      { href: '/tasks', label: 'Mine', isCurrent: isMine },
      { href: '/tasks?whose=department', label: 'The department’s', isCurrent: !isMine }
    ]}
  />
  {#if data.search || data.paging.total > 8}
    <Search label="Title"><input type="hidden" name="whose" value={data.whose} /></Search>
  {/if}
  {#each data.tasks as task (task.id)}
    <article class="card stack tight">
      <div class="row spread">
        <h2><a href="/tasks/{task.id}">{task.title}</a></h2>
        <div class="row">
          {#each task.posts as post (post)}<span class="tag good">
              {postLabels[post]} in post
            </span>{/each}
          {#if !task.isShared}<span class="tag">Not shared</span>{/if}
          <span class="tag">{taskKindLabels[task.kind]}</span>
        </div>
      </div>
      <p class="muted opening">{task.opening}</p>
      <div class="row classes">
        {#each task.classes as { id, name } (id)}
          <a class="button small" href="/assignments/{id}">{name}</a>
        {:else}
          <a href="/tasks/{task.id}/set">Set it to a class</a>
        {/each}
        {#if !isMine}<span class="muted small">Written by {task.owner}</span>{/if}
      </div>
    </article>
  {:else}
    {#if data.search}
      <Empty title="No title holds “{data.search}”"><p>Try fewer words.</p></Empty>
    {:else if isMine}
      <Empty title="You have no tasks yet">
        <p>
          <a href="/tasks/new">Write your first</a>, starting from a ready-made rubric, or use one
          of <a href="/tasks?whose=department">the department’s</a>.
        </p>
      </Empty>
    {:else}
      <Empty title="Your colleagues have shared no tasks yet">
        <p>When they do, you can set them to your own classes, or copy them.</p>
      </Empty>
    {/if}
  {/each}
  <Pager paging={data.paging} />
</Page>

<style>
  h2 a:not(:hover) {
    color: inherit;
    text-decoration: none;
  }

  .opening {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .classes {
    margin-top: 0.4rem;
  }
</style>
