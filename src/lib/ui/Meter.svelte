<script lang="ts">
  /** `share` runs from 0 to 1. */
  let { share, label }: { share: number; label: string } = $props();
</script>

<div role="progressbar" aria-label={label} aria-valuenow={Math.round(100 * share)}>
  <span style:width="{100 * share}%"></span>
</div>

<style>
  div {
    min-width: 4rem;
    height: 0.45rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }

  span {
    display: block;
    height: 100%;
    background: var(--accent);
  }

  @media (prefers-reduced-motion: no-preference) {
    span {
      transition: width 0.4s;
    }
  }
</style>
