<script lang="ts">
  import Empty from '#lib/ui/Empty.svelte';
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Pager from '#lib/ui/Pager.svelte';
  import { listed } from '#lib/wording.ts';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Page title="Classes">
  {#snippet actions()}
    <FormDialog label="New class" look="primary" action="?/create">
      <Field label="Name" hint="Such as 8B English"><input name="name" required /></Field>
      <button class="button primary">Make the class</button>
    </FormDialog>
  {/snippet}

  {#if data.classes.length === 0}
    <Empty title="You have no classes yet">
      <p>Make a class, then type or import its students, or give them a code to join with.</p>
    </Empty>
  {:else}
    <div class="card scrolls">
      <table>
        <thead>
          <tr>
            <th>Class</th>
            <th>Taught by</th>
            <th class="number">Students</th>
            <th class="number">Assignments</th>
          </tr>
        </thead>
        <tbody>
          {#each data.classes as group (group.id)}
            <tr>
              <th scope="row"><a href="/classes/{group.id}">{group.name}</a></th>
              <td>{listed(group.teachers) || 'No one'}</td>
              <td class="number">{group.students}</td>
              <td class="number">{group.assignments}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <Pager paging={data.paging} />
  {/if}
</Page>
