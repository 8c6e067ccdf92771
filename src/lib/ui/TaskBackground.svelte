<!-- @component What a person who is marking may want to look up, folded away. -->
<script lang="ts">
  import type { Task } from '#lib/scoring/task.ts';

  type Background = Pick<Task, 'prompt' | 'source' | 'guide' | 'keyPoints' | 'modelAnswers'>;

  let { task }: { task: Background } = $props();
  const parts = $derived(
    [
      { title: 'Prompt', texts: [task.prompt] },
      { title: 'Source', texts: [task.source] },
      { title: 'Marking guide', texts: [task.guide] },
      { title: 'Key points', texts: task.keyPoints },
      { title: 'Model answers', texts: task.modelAnswers }
    ].filter(({ texts }) => texts.join(''))
  );
</script>

<div class="small" hidden={parts.length === 0}>
  {#each parts as { title, texts } (title)}
    <details>
      <summary>{title}</summary>
      {#each texts as text, at (at)}<p class="written">{text}</p>{/each}
    </details>
  {/each}
</div>

<style>
  div {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
    color: var(--muted);
  }

  summary {
    padding-block: 0.25rem;
  }

  p {
    margin-bottom: 0.5rem;
  }
</style>
