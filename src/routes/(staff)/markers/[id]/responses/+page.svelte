<script lang="ts">
  import { page } from '$app/state';
  import ResponsesBehind from '#lib/ui/ResponsesBehind.svelte';
  import { counted } from '#lib/wording.ts';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
  const criterion = $derived(page.url.searchParams.get('criterion') ?? '');
</script>

<section class="card stack" aria-labelledby="behind">
  <div class="row spread">
    <h2 id="behind">{data.title}</h2>
    {#if page.url.searchParams.has('appointment')}
      <a href="/markers/{data.file.id}/record">Back to its record</a>
    {:else}
      <a href="/markers/{data.file.id}?criterion={encodeURIComponent(criterion)}">
        Back to the scorecard
      </a>
    {/if}
  </div>
  <p>{data.count === 0 ? 'There are none.' : `${counted(data.count, 'response')}.`}</p>
  <ResponsesBehind
    list={data.list}
    columns={[
      { key: 'person', label: 'Blind mark', by: 'person' },
      { key: 'secondPerson', label: 'Second person', by: 'person' },
      { key: 'score', label: data.file.name, by: 'marker' }
    ]}
  />
</section>
