<!-- @component
  The one way to show whose a mark is: a person's is solid ink, and a marker's is dashed and says AI.
  Without a score, it is a key to the two.
-->
<script lang="ts">
  interface Props {
    by: 'person' | 'marker';
    score?: number | string;
    outOf?: number;
  }

  let { by, score, outOf }: Props = $props();
</script>

<span class={by}>
  {#if by === 'marker'}<small>AI</small>{/if}
  <b>
    {score ?? (by === 'person' ? 'Person' : 'Marker')}{#if outOf !== undefined}<i>/{outOf}</i>{/if}
  </b>
  {#if by === 'person' && score !== undefined}<i class="visually-hidden">from a person</i>{/if}
</span>

<style>
  span {
    position: relative;
    display: inline-flex;
    align-items: baseline;
    justify-content: center;
    gap: 0.3em;
    min-width: 1.9em;
    padding: 0.05em 0.45em;
    border: 1.5px solid var(--ink);
    border-radius: 6px;
    font-family: var(--sans);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .person {
    background: var(--ink);
    color: var(--surface);
  }

  .marker {
    border: 1.5px dashed var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }

  b {
    font-weight: 600;
  }

  i {
    font-style: normal;
    font-weight: 400;
  }

  small {
    font-size: 0.68em;
    font-weight: 700;
    letter-spacing: 0.04em;
  }
</style>
