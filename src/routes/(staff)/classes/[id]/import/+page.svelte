<script lang="ts">
  import Field from '#lib/ui/Field.svelte';
  import { choose } from '#lib/ui/importing/choose.ts';
  import FileDrop from '#lib/ui/importing/FileDrop.svelte';
  import Review from '#lib/ui/importing/Review.svelte';
  import Page from '#lib/ui/Page.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
  const { preview } = $derived(data);
</script>

<Page
  title="Import students"
  back={{ href: `/classes/${data.id}`, label: data.name }}
  narrow={!preview}
>
  {#if preview}
    <Review {preview}>
      {#if preview.sections.length > 0}
        <Field label="Which of the file’s classes is {data.name}?">
          <select
            value={preview.section}
            onchange={({ currentTarget }) => choose({ section: currentTarget.value })}
          >
            {#each preview.sections as section (section)}<option>{section}</option>{/each}
            <option value="">Everyone in the file</option>
          </select>
        </Field>
      {/if}
    </Review>
  {:else}
    <FileDrop prompt="Drop the class list here" multiple>
      A spreadsheet with headings, a Canvas gradebook or a OneRoster zip. You see what will happen
      before anything is saved.
    </FileDrop>
    <p class="muted">
      Names are enough. An e-mail address or student number lets Markroom recognise a student who is
      already in another class. Student groups, such as gender or home language, are optional: they
      are used to check that a marker is fair, and never to mark.
    </p>
  {/if}
</Page>
