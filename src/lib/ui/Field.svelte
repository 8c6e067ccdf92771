<!-- @component Labels the one input, select or textarea inside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<label>
  <span class="name">{label}</span>
  {@render children()}
  {#if hint}<span class="muted small">{hint}</span>{/if}
</label>

<style>
  label {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    min-width: 0;
  }

  .name {
    font-weight: 500;
  }
</style>
