<script lang="ts">
  import Empty from '#lib/ui/Empty.svelte';
  import Form from '#lib/ui/Form.svelte';
  import Pager from '#lib/ui/Pager.svelte';
  import Time from '#lib/ui/Time.svelte';
  import { counted } from '#lib/wording.ts';
  import type { PageProps } from './$types';
  import Paper from './Paper.svelte';
  import Terms from './Terms.svelte';

  let { data }: PageProps = $props();
  const awaited = $derived(data.awaited.length);
</script>

{#if data.paging.total > 0}
  <div class="row spread">
    <p class="lead" role="status">
      {#if awaited === 0}No one’s work is still to come.
      {:else}{awaited} of {counted(data.paging.total, 'student')}
        {awaited === 1 ? 'has' : 'have'} not handed in.{/if}
    </p>
    {#if awaited > 0}<Paper awaited={data.awaited} />{/if}
  </div>
  <div class="card scrolls">
    <table class="dense">
      <thead>
        <tr>
          <th>Student</th><th>Work</th><th>Extension</th><th>
            <span class="visually-hidden">Change</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {#each data.students as student (student.id)}
          <tr>
            <th scope="row"><a href="/students/{student.id}">{student.name}</a></th>
            <td>
              {#if student.attendance}
                <span class="tag">{student.attendance === 'absent' ? 'Absent' : 'Excused'}</span>
                {#if student.work === 'text'}<span class="tag warning">
                    Has work that will not be marked
                  </span>{/if}
              {:else if student.work === 'paper'}
                <Form action="?/forgetPaper" class="row">
                  <span class="tag good">On paper</span>
                  <button class="button quiet small" name="student" value={student.id}>
                    Undo<span class="visually-hidden"> for {student.name}</span>
                  </button>
                </Form>
              {:else if student.work}
                <span class="tag good">Handed in</span>
              {:else}
                <span class="tag warning">Not handed in</span>
              {/if}
            </td>
            <td>
              {#if student.extendedTo}<Time at={student.extendedTo} />{/if}
            </td>
            <td class="number"><Terms {student} hasDueDate={data.assignment.dueAt !== null} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <Pager paging={data.paging} />
{:else}
  <Empty title="This class has no students yet">
    <p>
      You can mark imported work without them. Students need accounts only to hand in, read marks
      and appeal.
    </p>
    <a class="button primary" href="/classes/{data.assignment.classId}">Add students</a>
  </Empty>
{/if}
