<!-- @component Chooses one person or thing by its name, and posts its id. -->
<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    hint?: string;
    name: string;
    options: { id: number; name: string }[];
    /** Without one, the first is chosen. */
    value?: number | null;
  }

  let { label, hint, name, options, value }: Props = $props();
</script>

<Field {label} {hint}>
  <select {name} value={value ?? options.at(0)?.id}>
    {#each options as option (option.id)}<option value={option.id}>{option.name}</option>{/each}
  </select>
</Field>
