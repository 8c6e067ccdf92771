<script lang="ts">
  import { page } from '$app/state';
  import Empty from '#lib/ui/Empty.svelte';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Pager from '#lib/ui/Pager.svelte';
  import Time from '#lib/ui/Time.svelte';
  import { counted } from '#lib/wording.ts';
  import type { PageProps } from './$types';
  import Register from './Register.svelte';
  import Slips from './Slips.svelte';
  import Teachers from './Teachers.svelte';

  let { data, form }: PageProps = $props();
  const slips = $derived(form && 'slips' in form ? form.slips : undefined);
  const outcome = $derived(form && 'outcome' in form ? form.outcome : undefined);
</script>

{#if slips}
  <Slips {slips} className={data.name} />
{:else}
  <Page
    title={data.name}
    about={counted(data.paging.total, 'student')}
    back={{ href: '/classes', label: 'Classes' }}
  >
    {#snippet actions()}
      <FormDialog label="Rename" title="Rename the class" look="quiet" action="?/rename">
        <Field label="Name"><input name="name" value={data.name} required /></Field>
        <button class="button primary">Save</button>
      </FormDialog>
      <a class="button" href="/classes/{data.id}/import">Import students</a>
      <FormDialog label="Add students" look="primary" action="?/addStudents">
        <Field
          label="One student a line"
          hint="A name, with an e-mail address if they have one. For a student who already uses Markroom, give their username or e-mail address."
        >
          <textarea name="list" rows="10" spellcheck="false" required></textarea>
        </Field>
        <button class="button primary">Add to the class</button>
      </FormDialog>
    {/snippet}

    {#if outcome}<p class="note good" role="status">{outcome}</p>{/if}

    <div class="sides" style:--sides="minmax(0, 1fr) 21rem">
      {#if data.students.length === 0}
        <Empty title="No students yet">
          <p>Add them by name, import a roster, or make a code for them to join with.</p>
        </Empty>
      {:else}
        <section class="card stack">
          <h2>Students</h2>
          {#if data.awaitingSlips > 0}
            <Form action="?/makeSlips" class="note row spread">
              <p>{counted(data.awaitingSlips, 'student has', 'students have')} no password yet.</p>
              <button class="button small">Make sign-in slips</button>
            </Form>
          {/if}
          <Register students={data.students} />
          <Pager paging={data.paging} />
        </section>
      {/if}

      <div class="stack">
        <section class="card stack tight">
          <h2>Assignments</h2>
          <ul class="rows">
            {#each data.assignments as { id, title, dueAt } (id)}
              <li>
                <a href="/assignments/{id}">{title}</a>
                {#if dueAt}<p class="muted small">Due <Time at={dueAt} dayOnly /></p>{/if}
              </li>
            {:else}
              <li class="muted">Nothing has been set yet.</li>
            {/each}
          </ul>
          <a class="button small" href="/tasks">Choose a task to set</a>
        </section>

        <Teachers teachers={data.teachers} colleagues={data.colleagues} />

        <section class="card stack">
          <h2>Join code</h2>
          <Form action={data.joinCode ? '?/closeJoining' : '?/openJoining'}>
            {#if data.joinCode}
              <p class="code">{data.joinCode.code}</p>
              <p>
                Students enter it at <strong>{page.url.host}/join</strong>. Anyone who has it can
                join until <Time at={data.joinCode.expiresAt} dayOnly />.
              </p>
            {:else}
              <p class="muted">With a code, students add themselves and choose their passwords.</p>
            {/if}
            <button class="button small">{data.joinCode ? 'End the code' : 'Make a code'}</button>
          </Form>
        </section>
      </div>
    </div>
  </Page>
{/if}

<style>
  .code {
    font-size: 2rem;
    font-weight: 600;
    letter-spacing: 0.08em;
  }
</style>
