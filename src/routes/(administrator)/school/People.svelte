<script lang="ts">
  import { page } from '$app/state';
  import type { Paging } from '#lib/paging.ts';
  import type { Listed } from '#lib/server/accounts/directory.ts';
  import Empty from '#lib/ui/Empty.svelte';
  import Pager from '#lib/ui/Pager.svelte';
  import Search from '#lib/ui/Search.svelte';
  import { roleLabels } from '#lib/wording.ts';

  let { people, paging }: { people: Listed[]; paging: Paging } = $props();
  const search = $derived(page.url.searchParams.get('search') ?? '');
  const areStaff = $derived(people.some(({ role }) => role !== 'student'));
</script>

<Search label="Name, username or e-mail" />

{#if people.length === 0}
  <Empty title={search ? 'No one matches that' : 'No students yet'}>
    <p>{search ? 'Try part of a name.' : 'Teachers add students to their classes.'}</p>
  </Empty>
{:else}
  <div class="card scrolls">
    <table>
      <thead>
        <tr>
          <th>Name</th>
          <th>Signs in as</th>
          {#if areStaff}<th>Role</th>{/if}
          <th>Account</th>
        </tr>
      </thead>
      <tbody>
        {#each people as person (person.id)}
          <tr>
            <th scope="row"><a href="/school/people/{person.id}">{person.name}</a></th>
            <td class="muted">{person.email ?? person.username ?? 'Not yet'}</td>
            {#if areStaff}
              <td>
                {roleLabels[person.role]}, {person.department}
                {#if person.isAdministrator}<span class="tag">Administrator</span>{/if}
              </td>
            {/if}
            <td>
              {#if !person.isActive}
                <span class="tag warning">Deactivated</span>
              {:else if person.canSignIn}
                <span class="tag good">Active</span>
              {:else}
                <span class="tag">No password yet</span>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <Pager {paging} />
{/if}
