<script lang="ts">
  import FileDrop from '#lib/ui/importing/FileDrop.svelte';
  import Page from '#lib/ui/Page.svelte';
  import { counted, listed } from '#lib/wording.ts';
  import type { PageProps } from './$types';

  let { data, form }: PageProps = $props();
  const candidates = $derived(`/tasks/${data.task.id}/candidates`);
  const added = $derived(form && 'added' in form ? form.added : undefined);
</script>

<Page
  title="Compare an outside marker"
  about={data.task.title}
  back={{ href: candidates, label: 'Candidates' }}
  narrow
>
  {#if added}
    <div class="card stack" role="status">
      <p class="lead">{added.name} has scores for {counted(added.matched, 'response')}.</p>
      {#if added.leftOut > 0}
        <p class="note warning">
          Left out: {counted(added.leftOut, 'row')} with no score, or matching no response in your classes.
        </p>
      {/if}
      <div class="row">
        <a class="button primary" href={candidates}>See it beside the candidates</a>
        <a class="button" href="/markers/{added.id}">Read its scorecard</a>
      </div>
    </div>
  {:else}
    <p class="lead">
      Find out how closely a vendor or a language model agrees with your marks. Its scores never
      become marks, and never train a marker.
    </p>
    <FileDrop prompt="Drop a file of scores here" accept=".csv,.tsv,.xlsx">
      CSV or XLSX, with an “id” or “text” column and scores under {listed(
        data.keys.map((key) => `“${key}”`)
      )}. The marker takes the file’s name.
    </FileDrop>
    <div class="stack tight">
      <p>
        <a href="{candidates}/outside/responses" download>Download the responses to be scored</a>:
        those in your classes that were marked blind, without names or marks.
      </p>
      <p class="muted small">
        Markroom sends nothing anywhere. Students may name themselves or others in their writing, so
        check your school’s policy before you share the file.
      </p>
    </div>
  {/if}
</Page>
