<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** A line under the title. */
    about?: string;
    /** The page above this one. */
    back?: { href: string; label: string };
    narrow?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, about, back, narrow = false, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · Markroom</title></svelte:head>

<div class={['page', { narrow }]}>
  <header class="row spread">
    <div class="stack tight">
      {#if back}
        <a class="back small screen-only" href={back.href}>
          <span class="symbol" aria-hidden="true">←</span>
          {back.label}
        </a>
      {/if}
      <h1>{title}</h1>
      {#if about}<p class="muted">{about}</p>{/if}
    </div>
    {#if actions}<div class="row screen-only">{@render actions()}</div>{/if}
  </header>
  {@render children()}
</div>

<style>
  header {
    align-items: end;
  }

  .back {
    width: fit-content;
    padding-block: 0.15rem;
    font-weight: 500;
    text-decoration: none;
  }
</style>
