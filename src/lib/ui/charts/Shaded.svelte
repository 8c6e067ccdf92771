<!-- @component Gives the dots inside it their colours, and shows the key to them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title?: string; children: Snippet } = $props();
</script>

<div class="stack tight">
  {@render children()}
  {#if title}
    <p class="row small muted">
      {title}:
      {#each ['low', 'middle', 'high'] as shade (shade)}
        <span><i style:background="var(--{shade})"></i> {shade}</span>
      {/each}
    </p>
  {/if}
</div>

<style>
  div {
    --low: color-mix(in oklab, var(--warning) 62%, orange);
    --middle: color-mix(in oklab, var(--control-line) 55%, var(--surface));
    --high: var(--accent);
    --unknown: var(--line);
  }

  i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
  }
</style>
