<script lang="ts">
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import SelectField from '#lib/ui/SelectField.svelte';
  import TimeZoneField from '#lib/ui/TimeZoneField.svelte';
  import { counted } from '#lib/wording.ts';
  import SchoolPage from '../SchoolPage.svelte';
  import type { PageProps } from './$types';
  import Workers from './Workers.svelte';

  let { data }: PageProps = $props();
</script>

<SchoolPage>
  <div class="columns top">
    <section class="card stack">
      <h2>School</h2>
      <Form action="?/save">
        <Field label="Name"><input name="name" value={data.schoolName} required /></Field>
        <TimeZoneField value={data.timeZone} />
        <SelectField
          label="Safeguarding contact"
          hint="Is told, with the class’s teachers, when a student’s writing may disclose harm."
          name="safeguardingContactId"
          options={data.staff}
          value={data.safeguardingContactId}
        />
        <button class="button primary">Save</button>
      </Form>
    </section>

    <div class="stack">
      <section class="card stack tight">
        <h2>Departments</h2>
        <ul class="rows">
          {#each data.departments as { id, name, staff } (id)}
            <li class="row spread">
              <p>{name} <span class="muted small">{counted(staff, 'person', 'people')}</span></p>
              <FormDialog
                label="Rename"
                title="Rename {name}"
                look="quiet small"
                action="?/renameDepartment"
              >
                <Field label="Name"><input name="name" value={name} required /></Field>
                <button class="button primary" name="id" value={id}>Save</button>
              </FormDialog>
            </li>
          {/each}
        </ul>
        <FormDialog label="Add a department" look="small" action="?/addDepartment">
          <Field label="Name"><input name="name" required /></Field>
          <button class="button primary">Add</button>
        </FormDialog>
      </section>

      <section class="card stack">
        <h2>Backup</h2>
        <p>
          One file holds the whole school, with every student’s work. It is not encrypted, so keep
          it as safely as the server itself. <code>markroom restore</code> puts it back.
        </p>
        <form method="POST" action="/school/backup">
          <button class="button">Download a backup</button>
        </form>
      </section>

      {#if data.workers}<Workers status={data.workers} />{/if}
    </div>
  </div>
</SchoolPage>
