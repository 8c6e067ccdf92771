<!-- @component Links that choose which of several criteria a page shows. -->
<script lang="ts">
  import type { Criterion } from '#lib/scoring/task.ts';
  import Tabs from './Tabs.svelte';

  let { criteria, current }: { criteria: Pick<Criterion, 'key' | 'name'>[]; current: string } =
    $props();
  const tabs = $derived(
    criteria.map(({ key, name }) => ({
      href: `?criterion=${encodeURIComponent(key)}`,
      label: name,
      isCurrent: key === current
    }))
  );
</script>

{#if tabs.length > 1}<Tabs label="Criterion" {tabs} />{/if}
