<script lang="ts">
  import type { Receipt } from '#lib/server/work/handing-in.ts';
  import ResponseText from '#lib/ui/ResponseText.svelte';
  import Time from '#lib/ui/Time.svelte';
  import { counted } from '#lib/wording.ts';

  /** Newest first. */
  let { receipts }: { receipts: Receipt[] } = $props();
  const [latest, ...earlier] = $derived(receipts);

  const titles = {
    student: 'Handed in',
    import: 'Your teacher has your work',
    draft: 'Your teacher accepted your draft',
    paper: 'Handed in on paper'
  };
</script>

<section class="card stack" id="receipt" tabindex="-1" aria-labelledby="receipt-title">
  <div class="row">
    <span class="tick symbol" aria-hidden="true">✓</span>
    <h2 id="receipt-title">{titles[latest.origin]}</h2>
    {#if latest.isLate}<span class="tag warning">Late</span>{/if}
  </div>
  <dl class="row">
    <div>
      <dt>When</dt>
      <dd><Time at={latest.submittedAt} /></dd>
    </div>
    {#if latest.origin !== 'paper'}
      <div>
        <dt>Length</dt>
        <dd>{counted(latest.words, 'word')}</dd>
      </div>
    {/if}
    <div>
      <dt>Version</dt>
      <dd>{latest.version}</dd>
    </div>
    <div>
      <dt>Receipt</dt>
      <dd>{latest.code}</dd>
    </div>
  </dl>
  {#each earlier as { version, submittedAt, code, text } (code)}
    <details>
      <summary class="small">Version {version}, <Time at={submittedAt} />, receipt {code}</summary>
      <ResponseText {text} />
    </details>
  {/each}
</section>

<style>
  .tick {
    display: grid;
    place-items: center;
    width: 1.8rem;
    height: 1.8rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }

  dl {
    column-gap: 1.75rem;
  }

  dt {
    color: var(--muted);
    font-size: 0.8125rem;
  }
</style>
