<script lang="ts">
  import Empty from '#lib/ui/Empty.svelte';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Pager from '#lib/ui/Pager.svelte';
  import UndoMark from '#lib/ui/UndoMark.svelte';
  import Tick from '#lib/ui/Tick.svelte';
  import { counted, needLabels, referralLabels } from '#lib/wording.ts';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
  const { filter, rows, paging, choices } = $derived(data);
  const filters = $derived([
    {
      name: 'class',
      label: 'Class',
      value: filter.class,
      options: choices.classes.map(({ id, name }) => [id, name])
    },
    {
      name: 'need',
      label: 'Waiting for',
      value: filter.need,
      options: Object.entries(needLabels).filter(([need]) => need !== 'marker')
    },
    {
      name: 'reason',
      label: 'Reason',
      value: filter.reason,
      options: Object.entries(referralLabels)
    },
    {
      name: 'criterion',
      label: 'Criterion',
      value: filter.criterion,
      options: choices.criteria.map(({ key, name }) => [key, name])
    }
  ]);
  const isFiltered = $derived(filters.some(({ value }) => value));
  let ticked = $state<number[]>([]);
</script>

<Page
  title="Queue"
  about={paging.total > 0
    ? `${counted(paging.total, 'response')} waiting for a person, most urgent first.`
    : undefined}
  back={filter.assignment
    ? { href: `/assignments/${filter.assignment}`, label: 'Assignment' }
    : undefined}
>
  {#snippet actions()}
    <UndoMark query={data.query} />
    {#if rows.length > 0}
      <a class="button primary" href="/queue/next?{data.query}" data-sveltekit-preload-data="false">
        Start marking
      </a>
    {/if}
  {/snippet}

  {#if rows.length > 0 || isFiltered}
    <form
      class="row"
      data-sveltekit-reset="false"
      onchange={(event) => event.currentTarget.requestSubmit()}
    >
      {#if filter.assignment}<input
          type="hidden"
          name="assignment"
          value={filter.assignment}
        />{/if}
      {#each filters as { name, label, value, options } (name)}
        <Field {label}>
          <select {name} value={String(value ?? '')}>
            <option value="">Any</option>
            {#each options as [id, words] (id)}<option value={String(id)}>{words}</option>{/each}
          </select>
        </Field>
      {/each}
    </form>
  {/if}

  {#if rows.length === 0}
    <Empty title="Nothing here is waiting for you">
      <p>Unmarked work, referrals and spot checks appear here.</p>
      {#if filter.assignment}
        <a class="button primary" href="/assignments/{filter.assignment}">See the next step</a>
      {:else}
        <a class="button" href="/today">Go to Today</a>
      {/if}
    </Empty>
  {:else}
    <Form action="?/handOver" class="card stack" ondone={() => (ticked = [])}>
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              <th class="tick">
                <input
                  type="checkbox"
                  aria-label="Tick all on this page"
                  checked={ticked.length === rows.length}
                  onchange={({ currentTarget }) =>
                    (ticked = currentTarget.checked ? rows.map(({ id }) => id) : [])}
                />
              </th>
              <th>Response</th><th>Assignment</th><th>Why it is here</th>
            </tr>
          </thead>
          <tbody>
            {#each rows as row (row.id)}
              <tr>
                <td>
                  <Tick name="ids[]" value={row.id} aria-label="Tick {row.name}" bind:ticked />
                </td>
                <th scope="row"><a href="/responses/{row.id}?{data.query}">{row.name}</a></th>
                <td>{row.className} <span class="muted">{row.title}</span></td>
                <td>
                  {#each row.reasons as { code, message }, at (at)}
                    <p class="small">
                      <span class={['tag', code === 'concern' ? 'danger' : 'warning']}>
                        {referralLabels[code]}
                      </span>
                      {message}
                    </p>
                  {:else}
                    <span class="tag">{needLabels[row.need]}</span>
                  {/each}
                  {#if row.handedTo}<span class="muted small">Handed to {row.handedTo}.</span>{/if}
                  {#if row.openBy}<span class="muted small">{row.openBy} has it open.</span>{/if}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <Pager {paging} />
      {#if ticked.length > 0 && data.colleagues.length > 0}
        <div class="row handover">
          <label for="to">Hand {counted(ticked.length, 'response')} to</label>
          <select id="to" name="to">
            {#each data.colleagues as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
          <button class="button">Hand over</button>
        </div>
      {/if}
    </Form>
    {#if rows.some(({ need }) => need === 'mark')}
      <p class="muted small">
        Any spot checks are listed as “{needLabels.mark}”, so that you mark them as you would any
        other response.
      </p>
    {/if}
  {/if}
</Page>

<style>
  input[type='checkbox'] {
    display: block;
  }

  .tick {
    width: 2rem;
  }

  tbody th {
    white-space: nowrap;
  }

  td:last-child {
    width: 50%;
    min-width: 14rem;
  }

  td p + p {
    margin-top: 0.3rem;
  }

  .handover {
    position: sticky;
    bottom: 0;
    padding-block: 0.75rem;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
