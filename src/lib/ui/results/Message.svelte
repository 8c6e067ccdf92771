<!-- @component Something that a student or teacher wrote to the other. -->
<script lang="ts">
  let { from, text, isReply = false }: { from: string; text: string; isReply?: boolean } = $props();
</script>

<figure class={{ isReply }}>
  <figcaption class="muted small">{from}</figcaption>
  <blockquote>{text}</blockquote>
</figure>

<style>
  figure {
    width: fit-content;
    max-width: 40em;
    padding: 0.6rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .isReply {
    background: var(--accent-wash);
  }

  blockquote {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
