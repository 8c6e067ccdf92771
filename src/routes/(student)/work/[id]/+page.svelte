<script lang="ts">
  import Page from '#lib/ui/Page.svelte';
  import ResultSheet from '#lib/ui/results/ResultSheet.svelte';
  import { tick } from 'svelte';
  import type { PageProps } from './$types';
  import Appeals from './Appeals.svelte';
  import Brief from './Brief.svelte';
  import Receipts from './Receipts.svelte';
  import Writing from './Writing.svelte';

  let { data }: PageProps = $props();
  const work = $derived(data.work);
  let isPrinting = $state(false);

  async function print(): Promise<void> {
    isPrinting = true;
    await tick();
    window.print();
  }
</script>

<svelte:window
  onbeforeprint={() => (isPrinting = true)}
  onafterprint={() => (isPrinting = false)}
/>

{#key work.id}
  <Page
    title={work.task.title}
    about={work.result && `${data.me?.name} · ${work.className}`}
    back={{ href: '/work', label: 'My work' }}
  >
    {#snippet actions()}
      {#if work.result}
        <a class="button" href="#appeals">Ask or appeal</a>
        <button type="button" class="button" onclick={print}>Print</button>
      {/if}
    {/snippet}
    {#if work.result && work.appeals}
      {#if work.result.version !== work.receipts[0].version}
        <p class="note">
          This mark is for version {work.result.version}, which is not your latest.
        </p>
      {/if}
      <ResultSheet result={work.result} opensReasons={isPrinting} />
      <Appeals view={work.appeals} criteria={work.result.criteria} />
      <details class="screen-only">
        <summary>The task and your receipt</summary>
        <div class="columns top">
          <Brief task={work.task} />
          <Receipts receipts={work.receipts} />
        </div>
      </details>
    {:else}
      <Writing {work} studentId={data.me!.id} />
    {/if}
  </Page>
{/key}
