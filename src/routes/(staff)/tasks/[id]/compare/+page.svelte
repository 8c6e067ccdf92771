<script lang="ts">
  import Intervals from '#lib/ui/charts/Intervals.svelte';
  import Field from '#lib/ui/Field.svelte';
  import Page from '#lib/ui/Page.svelte';
  import ResponsesBehind from '#lib/ui/ResponsesBehind.svelte';
  import SelectField from '#lib/ui/SelectField.svelte';
  import type { PageProps } from './$types';
  import Lead from './Lead.svelte';

  let { data }: PageProps = $props();
  const [first, second] = $derived(data.rivals);
  const key = $derived(encodeURIComponent(data.key));
</script>

<Page
  title="Compare two markers"
  about={data.task.title}
  back={{ href: `/tasks/${data.task.id}/candidates`, label: 'Candidates' }}
>
  <form
    class="row screen-only"
    data-sveltekit-reset="false"
    data-sveltekit-replacestate
    onchange={({ currentTarget }) => currentTarget.requestSubmit()}
  >
    <SelectField label="First marker" name="first" options={data.markers} value={first.id} />
    <SelectField label="Second marker" name="second" options={data.markers} value={second.id} />
    <Field label="Criterion">
      <select name="criterion" value={data.key}>
        {#each data.criteria as criterion (criterion.key)}
          <option value={criterion.key}>{criterion.name}</option>
        {/each}
      </select>
    </Field>
  </form>

  <section class="card stack" aria-label="Comparison">
    <p class="lead" role="status">{data.sentence}</p>
    {#if data.lead.status === 'measured'}
      <Lead lead={data.lead} first={first.name} second={second.name} />
    {/if}
    <Intervals
      heading="On the responses that they share"
      rows={data.rivals.map(({ id, name, kappa }) => ({
        label: name,
        labelHref: `/markers/${id}?criterion=${key}`,
        figure: kappa
      }))}
    />
    {#if data.mayManage}
      <div class="row">
        {#each data.rivals.filter(({ canBeHired }) => canBeHired) as { id, name }, at (at)}
          <a class="button" href="/markers/{id}/hire?criteria={key}">Hire {name}</a>
        {/each}
      </div>
    {/if}
  </section>

  {#if data.differing > 0}
    <section class="card stack" aria-labelledby="differences">
      <h2 id="differences">Where they differ</h2>
      <ResponsesBehind
        list={data.list}
        columns={[
          { key: 'person', label: 'Blind mark', by: 'person' },
          { key: 'first', label: first.name, by: 'marker' },
          { key: 'second', label: second.name, by: 'marker' }
        ]}
      />
    </section>
  {/if}
</Page>
