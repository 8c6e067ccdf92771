<script lang="ts">
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import SelectField from '#lib/ui/SelectField.svelte';
  import type { PageData } from './$types';

  let { teachers, colleagues }: Pick<PageData, 'teachers' | 'colleagues'> = $props();
</script>

<section class="card stack tight">
  <h2>Teachers</h2>
  <ul class="rows">
    {#each teachers as { id, name } (id)}
      <li class="row spread">
        {name}
        {#if teachers.length > 1}
          <FormDialog label="Remove" title="Remove {name}?" look="quiet small" action="?/remove">
            <p>Their marks are kept, but this will no longer be their class.</p>
            <button class="button danger" name="userId" value={id}>Remove from the class</button>
          </FormDialog>
        {/if}
      </li>
    {/each}
  </ul>
  {#if colleagues.length > 0}
    <FormDialog label="Add a teacher" look="small" action="?/addTeacher">
      <SelectField
        label="Colleague"
        hint="They can read, mark and release all of this class’s work."
        name="userId"
        options={colleagues}
      />
      <button class="button primary">Add to the class</button>
    </FormDialog>
  {/if}
</section>
