<script lang="ts">
  import Empty from '#lib/ui/Empty.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Score from '#lib/ui/Score.svelte';
  import Time from '#lib/ui/Time.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Page
  title="The history of this mark"
  about={data.about}
  back={{ href: `/responses/${data.id}`, label: data.name }}
  narrow
>
  {#if data.events}
    <ol class="card rows">
      {#each data.events as { at, text, about, by, scores, markerId }, position (position)}
        <li>
          <span class="muted small"><Time {at} /></span>
          <div class="stack tight">
            <strong>{text}</strong>
            {#if scores && by}
              <p class="row small">
                {#each scores as { name, score }, at (at)}<span>
                    {name}
                    <Score {by} {score} />
                  </span>{/each}
              </p>
            {/if}
            {#if about}
              <p class="muted small">
                {about}
                {#if markerId}<a href="/markers/{markerId}">Open its file</a>{/if}
              </p>
            {/if}
          </div>
        </li>
      {/each}
    </ol>
  {:else}
    <Empty title="This response is still being marked">
      <p>
        Its history opens once the marking is done, so that no one is swayed by an earlier mark.
      </p>
    </Empty>
  {/if}
</Page>

<style>
  ol {
    padding: 0.5rem 1.5rem;
  }

  li {
    display: grid;
    grid-template-columns: 8.5rem 1fr;
    align-items: baseline;
    gap: 1rem;
  }

  @media (max-width: 36rem) {
    li {
      grid-template-columns: 1fr;
      gap: 0.2rem;
    }
  }
</style>
