<!-- @component The preview of an import. Its content is the questions to answer before confirming. -->
<script lang="ts">
  import { navigating, page } from '$app/state';
  import type { Preview } from '#lib/server/exchange/importing/preview.ts';
  import { counted } from '#lib/wording.ts';
  import type { Snippet } from 'svelte';
  import Form from '../Form.svelte';
  import Columns from './Columns.svelte';
  import Matches from './Matches.svelte';

  interface Props {
    preview: Preview;
    allowsUnnamed?: boolean;
    children: Snippet;
  }

  let { preview, allowsUnnamed = false, children }: Props = $props();
</script>

<p class="lead">{preview.found} Nothing is saved until you confirm.</p>

<div class="sides" style:--sides="minmax(0, 1fr) 22rem">
  <section class="card stack pinned decision">
    <h2>What will happen</h2>
    <div class="stack tight" aria-live="polite">
      {#if preview.fault}
        <p class="note danger" role="alert">{preview.fault}</p>
      {:else if preview.changes.length === 0}
        <p>Nothing will change.</p>
      {:else}
        <ul class="stack tight">
          {#each preview.changes as change (change)}<li>{change}</li>{/each}
        </ul>
      {/if}
      {#each preview.cautions ?? [] as caution (caution)}<p class="note warning">
          {caution}
        </p>{/each}
      {#each preview.remarks as remark (remark)}<p class="muted">{remark}</p>{/each}
      {#if preview.unreadable.length > 0}
        <p class="muted">Unreadable, and left out: {counted(preview.unreadable.length, 'file')}.</p>
      {/if}
    </div>
    {@render children()}
    <Form action="?/confirm" class="row">
      <input type="hidden" name="choices" value={page.url.search} />
      <button
        class="button primary"
        disabled={preview.changes.length === 0 || navigating.to !== null}
      >
        Import
      </button>
      <a class="button quiet" href={page.url.pathname}>Choose other files</a>
    </Form>
  </section>

  <div class="stack">
    {#if preview.unreadable.length > 0}
      <section class="card stack tight">
        <h2>Could not be read</h2>
        <p class="muted">
          These are left out.
          {#if allowsUnnamed}They are not counted as blank work. To mark one from the file itself,
            record it as work on paper, under Students.{/if}
        </p>
        <ul class="rows">
          {#each preview.unreadable.slice(0, 100) as { file, reason }, at (at)}
            <li><strong>{file}</strong>: {reason}</li>
          {/each}
        </ul>
      </section>
    {/if}
    {#if preview.tables.length > 0}
      <section class="card stack">
        <h2>Columns</h2>
        {#each preview.tables as table, position (position)}
          <Columns {table} {position} options={preview.roleOptions} />
        {/each}
      </section>
    {/if}
    {#if preview.rows.length > 0}<Matches {preview} {allowsUnnamed} />{/if}
  </div>
</div>

<style>
  .decision ul {
    padding-left: 1.1rem;
  }

  li::marker {
    color: var(--accent);
  }

  @media (min-width: 60rem) {
    .decision {
      order: 1;
      max-height: calc(100dvh - 2rem);
      overflow-y: auto;
    }
  }
</style>
