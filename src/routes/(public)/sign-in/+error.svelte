<script lang="ts">
  import { page } from '$app/state';
  import Entrance from '../Entrance.svelte';
</script>

<Entrance title="You are not signed in">
  <p role="alert">{page.error?.message}</p>
  <a class="button primary" href="/sign-in">Back to sign-in</a>
</Entrance>
