<!-- @component Adds a kept comment to the one being written. -->
<script lang="ts">
  let { bank, text = $bindable() }: { bank: string[]; text: string } = $props();
  let picked = $state('');

  function insert(): void {
    text = `${text.trim()} ${picked}`.trim();
    picked = '';
  }
</script>

{#if bank.length > 0}
  <select
    class="small"
    aria-label="Add from your comment bank"
    bind:value={picked}
    onchange={insert}
  >
    <option value="">Add from your comment bank…</option>
    {#each bank as comment (comment)}<option>{comment}</option>{/each}
  </select>
{/if}
