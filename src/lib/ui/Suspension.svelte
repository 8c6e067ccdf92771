<!-- @component Says that the running check stopped a marker, and where its work went. -->
<script lang="ts">
  import type { Suspension } from '#lib/server/markers/suspension.ts';

  let { markerId, name, reason }: Suspension = $props();
</script>

<p class="note warning">
  <strong>{name} was suspended,</strong> and its unreleased marks went back to people. {reason}
  <a href="/markers/{markerId}/record">See its record</a>
</p>
