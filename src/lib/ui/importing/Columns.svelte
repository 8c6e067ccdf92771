<!-- @component What each column of a table is taken to hold, to be corrected. -->
<script lang="ts">
  import type { RoleOption } from '#lib/server/exchange/importing/choices.ts';
  import type { Preview } from '#lib/server/exchange/importing/preview.ts';
  import { counted } from '#lib/wording.ts';
  import { choose } from './choose';

  interface Props {
    table: Preview['tables'][number];
    position: number;
    options: RoleOption[];
  }

  let { table, position, options }: Props = $props();
  const groups = $derived([...new Set(options.map(({ group }) => group))]);
  const unused = $derived(table.columns.filter(({ role }) => role === 'ignore').length);
  let showsAll = $state(false);
  const folds = $derived(!showsAll && unused > 3 && unused < table.columns.length);

  function setRole(column: number, role: string): void {
    const holder = role === 'group' ? -1 : table.columns.findIndex((one) => one.role === role);
    const freed = holder < 0 ? {} : { [`role.${position}.${holder}`]: 'ignore' };
    showsAll ||= !folds;
    choose({ ...freed, [`role.${position}.${column}`]: role });
  }
</script>

{#if table.hasHeadings !== undefined}
  <label class="choice">
    <input
      type="checkbox"
      checked={table.hasHeadings}
      onchange={() => choose({ [`headings.${position}`]: table.hasHeadings ? 'no' : 'yes' })}
    />
    The first row is headings
  </label>
{/if}
<table class="dense">
  <thead>
    <tr><th>Column in {table.file}</th><th>Holds</th></tr>
  </thead>
  <tbody>
    {#each table.columns as { heading, samples, role }, at (at)}
      <tr class={{ muted: role === 'ignore' }} hidden={folds && role === 'ignore'}>
        <th scope="row">
          {heading}
          <span class="muted small">{samples.join('  ·  ')}</span>
        </th>
        <td>
          <select
            aria-label="The column {heading} holds"
            value={role}
            onchange={({ currentTarget }) => setRole(at, currentTarget.value)}
          >
            <option value="ignore">Not imported</option>
            {#each groups as group (group)}
              <optgroup label={group}>
                {#each options.filter((option) => option.group === group) as option (option.role)}
                  <option value={option.role}>{option.label}</option>
                {/each}
              </optgroup>
            {/each}
          </select>
        </td>
      </tr>
    {/each}
  </tbody>
</table>
{#if folds}
  <button class="button small" onclick={() => (showsAll = true)}>
    Show {counted(unused, 'column')} not imported
  </button>
{/if}

<style>
  table {
    table-layout: fixed;
  }

  thead th:last-child {
    width: clamp(9rem, 25vw, 17rem);
  }

  span {
    display: block;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: pre;
  }

  select {
    width: 100%;
  }
</style>
