<script lang="ts">
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Time from '#lib/ui/Time.svelte';
  import { listed, roleLabels } from '#lib/wording.ts';
  import PasswordLink from '../../PasswordLink.svelte';
  import PositionFields from '../../PositionFields.svelte';
  import type { PageProps } from './$types';
  import StudentData from './StudentData.svelte';

  let { data, form }: PageProps = $props();
  const { person } = $derived(data);
  const isStudent = $derived(person.role === 'student');
</script>

<Page
  title={person.name}
  about={[roleLabels[person.role], listed(data.classes)].filter(Boolean).join(' · ')}
  back={isStudent
    ? { href: '/school/students', label: 'Students' }
    : { href: '/school', label: 'Staff' }}
  narrow
>
  {#if person.erasedAt}
    <p class="note good" role="status">
      This student was erased on <Time at={person.erasedAt} dayOnly />. Backups made before then
      still hold their data: delete those when your policy says.
    </p>
    {#if data.isScrubOwed}
      <p class="note warning">
        Traces may remain on the server’s disk, which was full or busy with a backup or export.
        Markroom keeps trying to clear them, and this note goes when it has.
      </p>
    {/if}
  {:else}
    <section class="card stack">
      <h2>Details</h2>
      <Form action="?/changeDetails">
        <Field label="Name">
          <input name="name" value={person.name} autocomplete="off" required />
        </Field>
        <div class="columns" style:--column="12rem">
          <Field label="E-mail">
            <input name="email" type="email" value={person.email} autocomplete="off" />
          </Field>
          <Field label="Username">
            <input name="username" value={person.username} autocomplete="off" />
          </Field>
        </div>
        <button class="button">Save details</button>
      </Form>
    </section>

    {#if !isStudent}
      <section class="card stack">
        <h2>Role</h2>
        <Form action="?/changePosition">
          <PositionFields departments={data.departments} position={person} />
          <button class="button">Save role</button>
        </Form>
      </section>
    {/if}

    <section class="card stack">
      <h2>Signing in</h2>
      {#if person.isActive}
        <Form action="?/invite">
          <p>With a one-time link, they choose a new password.</p>
          <button class="button">Make a password link</button>
        </Form>
        {#if form && 'link' in form && form.link}<PasswordLink
            link={form.link}
            name={person.name}
          />{/if}
      {/if}
      <Form action={person.isActive ? '?/deactivate' : '?/reactivate'}>
        {#if person.isActive}
          <p>Deactivating shuts them out at once. Their work is kept, and you can undo it.</p>
        {:else}
          <p class="note warning">This account is deactivated, so they cannot sign in.</p>
        {/if}
        <button class={['button', { danger: person.isActive }]}>
          {person.isActive ? 'Deactivate' : 'Reactivate'}
        </button>
      </Form>
    </section>

    {#if isStudent}<StudentData {person} erasure={data.erasure} />{/if}
  {/if}
</Page>
