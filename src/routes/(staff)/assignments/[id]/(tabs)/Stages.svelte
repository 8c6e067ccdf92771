<script lang="ts">
  import type { StageName } from '#lib/server/tasks/next-step.ts';
  import type { Stage } from '#lib/server/tasks/stages.ts';

  let { stages, current }: { stages: Stage[]; current: StageName } = $props();
</script>

<ol class="columns" aria-label="Stages">
  {#each stages as { name, label, detail, href, isDone } (name)}
    {const isCurrent = $derived(name === current)}
    <li class={{ done: isDone && !isCurrent }} aria-current={isCurrent ? 'step' : undefined}>
      <a {href} data-sveltekit-preload-data="false">
        <strong>
          {label}
          {#if isDone && !isCurrent}<span class="tick symbol" role="img" aria-label="done">
              ✓
            </span>{/if}
        </strong>
        <span class="muted small">{detail}</span>
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    --column: 8.5rem;
    gap: 0.5rem;
    padding: 0;
    list-style: none;
  }

  a {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 0.6rem 0.7rem;
    border-top: 4px solid var(--line);
    border-radius: 0 0 7px 7px;
    color: var(--muted);
    text-decoration: none;
  }

  a:hover {
    background: var(--sunken);
  }

  :is(.done, [aria-current]) a {
    border-color: var(--accent);
    color: var(--ink);
  }

  [aria-current] a {
    background: var(--accent-wash);
  }

  .tick {
    color: var(--accent);
  }
</style>
