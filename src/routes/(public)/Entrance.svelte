<!-- @component The frame of the pages that come before signing in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    about?: string;
    /** Stands beside the form on a wide screen, and under it on a phone. */
    aside?: Snippet;
    children: Snippet;
  }

  let { title, about, aside, children }: Props = $props();
</script>

<svelte:head><title>{title} · Markroom</title></svelte:head>

<div class={['entrance', { wide: aside }]}>
  <p class="brand"><img src="/favicon.svg" alt="" width="32" height="32" />Markroom</p>
  <div class="card stack">
    <header class="stack tight">
      <h1>{title}</h1>
      {#if about}<p class="muted">{about}</p>{/if}
    </header>
    {@render children()}
  </div>
  {#if aside}<div class="aside">{@render aside()}</div>{/if}
</div>

<style>
  .entrance {
    display: grid;
    gap: 1.5rem 4.5rem;
    max-width: 32rem;
    margin: 0 auto;
    padding: clamp(1.5rem, 9vh, 6rem) 1rem 3rem;
  }

  .brand {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font: 600 1.5rem var(--serif);
  }

  .card {
    align-self: start;
    padding: clamp(1.25rem, 3vw, 2rem);
  }

  @media (min-width: 60rem) {
    .wide {
      grid-template: 'brand .' 'aside form' / 1fr 26rem;
      max-width: 68rem;
      padding-inline: 2rem;
    }

    .wide .card {
      grid-area: form;
    }

    .aside {
      grid-area: aside;
    }
  }
</style>
