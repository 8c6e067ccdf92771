<!-- @component A student's text in the reading column. Its text content is exactly the text. -->
<script lang="ts">
  import { piecesOf, type Highlight } from './highlights';

  let { text, highlights = [] }: { text: string; highlights?: Highlight[] } = $props();
</script>

{#if text.trim()}
  <!-- prettier-ignore -->
  <div class="reading">{#each piecesOf(text, highlights) as piece (piece.start)}{#if piece.tone}<mark class={piece.tone}>{piece.text}</mark>{:else}{piece.text}{/if}{/each}</div>
{:else}
  <p class="muted">There is no text.</p>
{/if}

<style>
  .helps {
    background: var(--accent-wash);
    text-decoration: underline solid var(--accent) 1.5px;
  }

  .alert {
    background: var(--danger-wash);
    text-decoration: underline double var(--danger) 1px;
  }

  .comment {
    background: var(--sunken);
    text-decoration: underline dotted var(--ink) 2px;
  }
</style>
