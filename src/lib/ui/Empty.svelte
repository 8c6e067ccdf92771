<!-- @component An empty state. Its content says what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<div class="stack tight">
  <p class="lead">{title}</p>
  {@render children()}
</div>

<style>
  div {
    align-items: center;
    padding: 2.5rem 1.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: var(--muted);
    text-align: center;
  }

  .lead {
    color: var(--ink);
  }

  div > :global(:is(.button, .row)) {
    margin-top: 0.6rem;
  }
</style>
