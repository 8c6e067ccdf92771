<script lang="ts">
  import People from '../People.svelte';
  import SchoolPage from '../SchoolPage.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<SchoolPage><People people={data.people} paging={data.paging} /></SchoolPage>
