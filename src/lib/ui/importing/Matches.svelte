<!-- @component Whose each row or file is taken to be, to be corrected. -->
<script lang="ts">
  import { page } from '$app/state';
  import type { Preview, PreviewRow } from '$lib/server/exchange/importing/preview';
  import Pager from '../Pager.svelte';
  import { choose } from './choose';

  let { preview, allowsUnnamed }: { preview: Preview; allowsUnnamed: boolean } = $props();
  const isFiltered = $derived(page.url.searchParams.get('show') === 'doubtful');

  /** A large class's names are listed only in the row that is being changed. */
  let active = $state<number>();
  const studentsFor = ({ key, owner }: PreviewRow): Preview['students'] =>
    preview.students.length <= 100 || key === active
      ? preview.students
      : preview.students.filter(({ id }) => id === owner);
</script>

<section class="card stack" data-sveltekit-noscroll>
  <div class="row spread">
    <h2>Students</h2>
    {#if preview.toLookAt > 0}
      <label class="choice">
        <input
          type="checkbox"
          checked={isFiltered}
          onchange={() => choose({ show: isFiltered ? 'all' : 'doubtful', page: '1' })}
        />
        Show only the {preview.toLookAt.toLocaleString('en-GB')} to check
      </label>
    {/if}
  </div>
  <table>
    <thead>
      <tr><th>In the file</th><th>What happens</th><th>In Markroom</th></tr>
    </thead>
    <tbody>
      {#each preview.rows as row (row.key)}
        <tr>
          <th scope="row">
            {row.who}
            <span class="detail muted small" title={row.where}>
              {[row.content, row.where].filter(Boolean).join(' · ')}
            </span>
            {#if row.note}<span class="caution small">{row.note}</span>{/if}
          </th>
          <td><span class={['tag', { warning: row.needsLook }]}>{row.outcome}</span></td>
          <td>
            <select
              aria-label="Student for {row.who}, {row.where}"
              value={String(row.owner)}
              onfocus={() => (active = row.key)}
              onpointerdown={() => (active = row.key)}
              onchange={({ currentTarget }) =>
                choose({ [`owner.${row.key}`]: currentTarget.value })}
            >
              {#if row.canBeNew}<option value="new">New to the class</option>{/if}
              {#if allowsUnnamed}<option value="unnamed">Unnamed</option>{/if}
              <option value="skip">Leave out</option>
              <optgroup label="In the class">
                {#each studentsFor(row) as { id, name } (id)}<option value={String(id)}>
                    {name}
                  </option>{/each}
              </optgroup>
            </select>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <Pager paging={preview.paging} />
</section>

<style>
  table {
    table-layout: fixed;
  }

  thead th:nth-child(2) {
    width: 8rem;
  }

  thead th:last-child {
    width: min(13rem, 35%);
  }

  tbody :is(th, td) {
    padding-block: 0.4rem;
  }

  th span {
    display: block;
    font-weight: 400;
  }

  .detail {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .caution {
    color: var(--warning);
  }

  select {
    width: 100%;
  }
</style>
