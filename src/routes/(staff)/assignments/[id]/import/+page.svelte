<script lang="ts">
  import { page } from '$app/state';
  import { choose } from '#lib/ui/importing/choose.ts';
  import FileDrop from '#lib/ui/importing/FileDrop.svelte';
  import Review from '#lib/ui/importing/Review.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Radios from '#lib/ui/Radios.svelte';
  import { listed } from '#lib/wording.ts';
  import type { PageProps } from './$types';
  import Raters from './Raters.svelte';

  let { data }: PageProps = $props();
  const { preview } = $derived(data);
</script>

<Page
  title="Import responses"
  about={data.className}
  back={{ href: `/assignments/${data.id}`, label: data.title }}
  narrow={!preview}
>
  {#if preview}
    <Review {preview} allowsUnnamed>
      {#if preview.unmatched}
        <Radios
          name="unmatched"
          legend="Some names match nobody in {data.className}."
          value={preview.unmatched}
          onpick={(unmatched) => choose({ unmatched })}
          options={[
            {
              value: 'new',
              label: 'Add them as students',
              hint: 'With no password, until you give one.'
            },
            {
              value: 'unnamed',
              label: 'Keep their work unnamed',
              hint: 'Right for past years’ work.'
            }
          ]}
        />
      {/if}
      {#if preview.raters}
        <Raters raters={preview.raters} />
        <Radios
          name="blind"
          legend="Were these marks given blind?"
          value={page.url.searchParams.get('blind')}
          onpick={(blind) => choose({ blind })}
          options={[
            {
              value: 'yes',
              label: 'Yes',
              hint: 'People marked a whole class or a random sample, with no AI suggestion in sight. The marks train markers and test them.'
            },
            {
              value: 'no',
              label: 'No, or I am not sure',
              hint: 'The marks train markers, but do not count as evidence of how good one is.'
            }
          ]}
        />
      {/if}
    </Review>
  {:else}
    <FileDrop prompt="Drop the class’s work here" multiple>
      One file or many, up to 100 MB. You see what will happen before anything is saved.
    </FileDrop>
    <dl class="columns">
      <div>
        <dt>From Canvas or Moodle</dt>
        <dd class="muted">
          The zip of submissions, as you downloaded it. Add the gradebook or worksheet to bring full
          names.
        </dd>
      </div>
      <div>
        <dt>Documents</dt>
        <dd class="muted">
          Word, PDF, web or text files, loose or zipped, with the student’s name in each file’s
          name.
        </dd>
      </div>
      <div>
        <dt>A spreadsheet or Google Form</dt>
        <dd class="muted">CSV, TSV or Excel, with a row for each response and headings above.</dd>
      </div>
      <div>
        <dt>With marks, if you have them</dt>
        <dd class="muted">
          A column for each criterion ({listed(data.criteria)}), from one rater or two.
        </dd>
      </div>
    </dl>
  {/if}
</Page>

<style>
  dl {
    gap: 1.25rem 2rem;
  }

  dt {
    font-weight: 600;
  }
</style>
