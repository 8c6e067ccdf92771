<script lang="ts">
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import type { PageProps } from './$types';
  import PasswordLink from './PasswordLink.svelte';
  import People from './People.svelte';
  import PositionFields from './PositionFields.svelte';
  import SchoolPage from './SchoolPage.svelte';

  let { data, form }: PageProps = $props();
</script>

<SchoolPage>
  {#snippet actions()}
    <FormDialog label="Invite a colleague" look="primary" action="?/invite">
      <Field label="Name"><input name="name" autocomplete="off" required /></Field>
      <Field label="E-mail">
        <input name="email" type="email" autocomplete="off" required />
      </Field>
      <PositionFields
        departments={data.departments}
        position={{ role: 'teacher', departmentId: data.departmentId, isAdministrator: false }}
      />
      <button class="button primary">Make their link</button>
    </FormDialog>
  {/snippet}

  {#if form && 'invitation' in form && form.invitation}<PasswordLink {...form.invitation} />{/if}
  <People people={data.people} paging={data.paging} />
</SchoolPage>
