<script lang="ts">
  import ResponsesBehind from '$lib/ui/ResponsesBehind.svelte';
  import { counted } from '$lib/wording';

  let { data } = $props();
</script>

<section class="card stack" aria-labelledby="behind">
  <div class="row spread">
    <h2 id="behind">{data.title}</h2>
    <a href="/markers/{data.file.id}">Back to the scorecard</a>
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
