<script lang="ts">
  import { page } from '$app/state';
  import Empty from '#lib/ui/Empty.svelte';
  import Pager from '#lib/ui/Pager.svelte';
  import Search from '#lib/ui/Search.svelte';
  import Time from '#lib/ui/Time.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<div class="row spread">
  <Search label="A name, a task or a deed" name="words">
    <label class="choice">
      <input type="checkbox" name="marks" checked={data.filter.hasMarks} />Include single marks and
      appeals
    </label>
  </Search>
  <a class="button" href="/department/audit/export{page.url.search}" download>Export as CSV</a>
</div>

{#if data.entries.length === 0}
  <Empty title="Nothing matches"><p>Try fewer words, or include single marks.</p></Empty>
{:else}
  <div class="card stack">
    <table>
      <thead><tr><th>When</th><th>What</th><th class="task">Task</th></tr></thead>
      <tbody>
        {#each data.entries as { id, at, actor, summary, title, responseId } (id)}
          <tr>
            <td class="muted small when"><Time {at} /></td>
            <td>
              <strong>{actor}</strong>
              {summary}
              {#if responseId}<a href="/responses/{responseId}/story">Its history</a>{/if}
            </td>
            <td class="muted small">{title}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <Pager paging={data.paging} />
  </div>
{/if}

<style>
  @media (min-width: 40rem) {
    .when {
      white-space: nowrap;
    }

    .task {
      width: 12rem;
    }
  }
</style>
