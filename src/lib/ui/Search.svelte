<!-- @component Puts the words to look for in the page's address. Its content is any further fields. -->
<script lang="ts">
  import { page } from '$app/state';
  import type { Snippet } from 'svelte';

  interface Props {
    /** What can be looked for. */
    label: string;
    name?: string;
    children?: Snippet;
  }

  let { label, name = 'search', children }: Props = $props();
</script>

<form class="row" role="search" data-sveltekit-reset="false">
  <input
    type="search"
    {name}
    value={page.url.searchParams.get(name) ?? ''}
    aria-label={label}
    placeholder={label}
  />
  {@render children?.()}
  <button class="button">Search</button>
</form>

<style>
  input {
    width: 15rem;
  }
</style>
