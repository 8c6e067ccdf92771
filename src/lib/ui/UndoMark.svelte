<!-- @component Offers to undo the mark that the address says was just saved. -->
<script lang="ts">
  import { page } from '$app/state';
  import Form from './Form.svelte';
  import { shortcutOf } from './shortcuts.svelte';

  let { query }: { query: string } = $props();
  const saved = $derived(/^(\d+)-(\d+)$/.exec(page.url.searchParams.get('saved') ?? ''));
  let button = $state<HTMLButtonElement>();
</script>

<svelte:window onkeydown={(event) => shortcutOf(event) === 'u' && button?.click()} />

{#if saved}
  {#key saved[0]}
    <Form class="row" action="/responses/{saved[1]}?/undo&{query}">
      <input type="hidden" name="markId" value={saved[2]} />
      <span class="tag good" role="status">Mark saved</span>
      <button class="button quiet small" bind:this={button}>Undo</button>
    </Form>
  {/key}
{/if}
