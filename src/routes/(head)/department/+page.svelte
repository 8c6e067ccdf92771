<script lang="ts">
  import Empty from '#lib/ui/Empty.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import Pager from '#lib/ui/Pager.svelte';
  import { counted } from '#lib/wording.ts';
  import type { PageProps } from './$types';
  import Appointments from './Appointments.svelte';
  import InPost from './InPost.svelte';

  let { data }: PageProps = $props();
  const { allowsAutomarking } = $derived(data.department);
</script>

{#if data.paging.total > 0}
  <p class="lead">
    {counted(data.paging.total, 'marker is', 'markers are')} in post, on
    {counted(data.tasks.filter(({ holders }) => holders.length > 0).length, 'task')}.
  </p>
  <div class="columns" style:--column="26rem">
    {#each data.inPost as marker (marker.id)}<InPost {marker} />{/each}
  </div>
  <Pager paging={data.paging} />
{:else}
  <Empty title="No marker is in post">
    <p>Once a teacher has marked ten responses to a task, she can train candidates and hire one.</p>
  </Empty>
{/if}

{#if data.tasks.length > 0}
  <section class="card stack tight">
    <h2>Every task</h2>
    <table>
      <thead>
        <tr><th>Task</th><th>In post</th><th class="number">Waiting to be hired</th></tr>
      </thead>
      <tbody>
        {#each data.tasks as { id, title, holders, candidates } (id)}
          <tr>
            <th scope="row"><a href="/tasks/{id}">{title}</a></th>
            <td>{holders.join(', ') || 'People only'}</td>
            <td class="number">
              {#if candidates > 0}<a href="/tasks/{id}/candidates">
                  {counted(candidates, 'candidate')}
                </a>{:else}None{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

{#if data.appointments.length > 0}<Appointments appointments={data.appointments} />{/if}

<section class="card row spread">
  <p>
    <strong>
      Automarking is {allowsAutomarking ? 'allowed' : 'forbidden'} in this department.
    </strong>
    <span class="muted">Assistants and second markers are always allowed.</span>
  </p>
  <FormDialog
    label={allowsAutomarking ? 'Forbid automarking' : 'Allow automarking'}
    action="?/automarking"
  >
    {#if allowsAutomarking}
      <p>Every automarker is fired at once, and its unreleased marks go back to people.</p>
      <button class="button danger" name="isAllowed" value="false">Forbid it</button>
    {:else}
      <p>Teachers can then hire a marker that clears the hiring bar as an automarker.</p>
      <button class="button primary" name="isAllowed" value="true">Allow it</button>
    {/if}
  </FormDialog>
</section>
