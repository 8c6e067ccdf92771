<script lang="ts">
  import { page } from '$app/state';
  import type { PageProps } from './$types';
  import Desk from './Desk.svelte';

  let { data }: PageProps = $props();
</script>

<svelte:head><title>{data.desk.name} · Markroom</title></svelte:head>

<!-- Built afresh for each response and each save, so that no score can carry over to the next student. -->
{#key `${data.desk.id} ${page.url.searchParams.get('saved')}`}
  <Desk {data} />
{/key}
