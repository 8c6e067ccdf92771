<script lang="ts">
  import { page } from '$app/state';
  import type { RegisterEntry } from '#lib/server/tasks/register.ts';
  import { toLocalInput } from '#lib/time.ts';
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import Radios from '#lib/ui/Radios.svelte';

  let { student, hasDueDate }: { student: RegisterEntry; hasDueDate: boolean } = $props();
  const choices = [
    { value: '', label: 'Expected', hint: 'Hands in and is marked as usual.' },
    {
      value: 'absent',
      label: 'Absent',
      hint: 'Gets no mark, which is not a zero. Any work is kept.'
    },
    { value: 'excused', label: 'Excused', hint: 'Need not do this task, and gets no mark.' }
  ];
</script>

<FormDialog label="Extension or absence" title={student.name} look="quiet small" action="?/arrange">
  <input type="hidden" name="student" value={student.id} />
  {#if hasDueDate}
    <Field label="Extension until" hint="Leave it empty for the class’s due date.">
      <input
        type="datetime-local"
        name="extendedTo"
        value={student.extendedTo ? toLocalInput(student.extendedTo, page.data.timeZone) : ''}
      />
    </Field>
  {:else}
    <p class="muted">This work has no due date to extend.</p>
  {/if}
  <Radios
    legend="Attendance"
    name="attendance"
    value={student.attendance ?? ''}
    options={choices}
  />
  <button class="button primary">Save</button>
</FormDialog>
