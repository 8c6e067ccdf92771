<script lang="ts">
  import Time from '$lib/ui/Time.svelte';

  interface Props {
    dueAt: Date | null;
    isExtended: boolean;
    isPastDue: boolean;
    /** Whether it is still to be handed in. */
    isOwed: boolean;
  }

  let { dueAt, isExtended, isPastDue, isOwed }: Props = $props();
</script>

{#if dueAt}
  <span>{isPastDue ? 'Was due' : 'Due'} <Time at={dueAt} /></span>
  {#if isExtended}<span class="tag good">Extra time</span>{/if}
  {#if isPastDue && isOwed}<span class="tag danger">Overdue</span>{/if}
{:else}
  <span>No due date</span>
{/if}
