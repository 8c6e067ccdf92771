<!-- @component Chooses the school's time zone. Without a value, it offers the browser's own. -->
<script lang="ts">
  import Field from './Field.svelte';

  let { value = Intl.DateTimeFormat().resolvedOptions().timeZone }: { value?: string } = $props();
  const zones = $derived([...new Set([value, ...Intl.supportedValuesOf('timeZone')])].sort());
</script>

<Field label="Time zone" hint="Deadlines are set and shown in it.">
  <select name="timeZone" {value}>
    {#each zones as zone (zone)}<option value={zone}>{zone.replaceAll('_', ' ')}</option>{/each}
  </select>
</Field>
