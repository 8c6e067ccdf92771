<script lang="ts">
  import { page } from '$app/state';
  import type { ListedResponse } from '#lib/server/tasks/response-list.ts';
  import Empty from '#lib/ui/Empty.svelte';
  import Pager from '#lib/ui/Pager.svelte';
  import Score from '#lib/ui/Score.svelte';
  import Search from '#lib/ui/Search.svelte';
  import { counted, needLabels } from '#lib/wording.ts';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
  const here = $derived(`/assignments/${data.assignment.id}`);
  const asked = $derived(page.url.searchParams);
  const isBehindFigure = $derived(asked.has('ids') || asked.has('below'));
  const isFiltered = $derived(isBehindFigure || Boolean(asked.get('show') || asked.get('search')));
  const views = {
    '': 'All responses',
    unmarked: 'Still to mark',
    referred: 'Referred',
    ready: 'Ready to release',
    released: 'Released',
    automarked: 'With an AI’s score',
    late: 'Late'
  };
  const states: Record<
    NonNullable<ListedResponse['need']> | ListedResponse['release'],
    [label: string, tone?: string]
  > = {
    referral: [needLabels.referral, 'warning'],
    mark: [needLabels.mark, 'warning'],
    second: [needLabels.second, 'warning'],
    third: [needLabels.third, 'warning'],
    marker: [needLabels.marker],
    unreleased: ['Ready', 'good'],
    changed: ['Changed since release', 'good'],
    released: ['Released']
  };
</script>

{#if data.paging.total > 0 || isFiltered}
  <div class="row spread">
    <Search label="Name or code">
      <select
        name="show"
        aria-label="Show"
        value={asked.get('show') ?? ''}
        onchange={({ currentTarget }) => currentTarget.form?.requestSubmit()}
      >
        {#each Object.entries(views) as [value, label] (value)}
          <option {value}>{label}</option>
        {/each}
      </select>
    </Search>
    <p class="muted" role="status">
      {counted(data.paging.total, 'response')}{isBehindFigure ? ' behind that figure' : ''}.
      {#if isFiltered}<a href="{here}/responses">Show all</a>
      {:else if data.awaited > 0}<a href="{here}/register">{data.awaited} not handed in</a>{/if}
    </p>
  </div>
{/if}

{#if data.responses.length > 0}
  <div class="card scrolls">
    <table class="dense">
      <thead>
        <tr>
          <th>Response</th>
          <th class="number">Words</th>
          {#each data.criteria as { key, name } (key)}<th>{name}</th>{/each}
          <th>Total</th>
          <th>Stage</th>
        </tr>
      </thead>
      <tbody>
        {#each data.responses as { id, name, mark, ...response } (id)}
          {const [label, tone] = $derived(states[response.need ?? response.release])}
          <tr>
            <th scope="row">
              <a href="/responses/{id}">{name}</a>
              {#if response.isLate}<span class="tag">Late</span>{/if}
              {#if response.version > 1}<span class="tag">Version {response.version}</span>{/if}
            </th>
            <td class="number muted">{response.isOnPaper ? 'On paper' : response.words}</td>
            {#each data.criteria as { key } (key)}
              <td class="small">
                {#if mark?.scores[key]}<Score {...mark.scores[key]} />{:else if mark}<span
                    class="muted"
                  >
                    Exempt
                  </span>{/if}
              </td>
            {/each}
            <td class="total">
              {#if mark}
                <strong>{mark.total}</strong><span class="muted">/{mark.outOf}</span>
                {#if mark.grade}<span class="tag">{mark.grade}</span>{/if}
              {/if}
            </td>
            <td>
              {#if response.isUnderReview}<a class="tag warning" href="/appeals">
                  Yours to review blind
                </a>
              {:else}<span class={['tag', tone]}>{label}</span>{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <Pager paging={data.paging} />
  {#if data.responses.some(({ isHidden }) => isHidden)}
    <p class="muted small">
      Names stay hidden until release, unless you <a href="{here}/settings">choose to show them</a>.
    </p>
  {/if}
{:else if isFiltered}
  <Empty title="No response matches"><p>A search cannot find a name while it is hidden.</p></Empty>
{:else}
  <Empty title="No responses yet">
    <p>They will appear as students hand in, or you can bring in work that you already have.</p>
    <a class="button primary" href="{here}/import">Import responses</a>
  </Empty>
{/if}

<style>
  .total {
    white-space: nowrap;
  }
</style>
