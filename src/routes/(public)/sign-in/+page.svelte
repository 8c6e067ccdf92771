<script lang="ts">
  import Form from '$lib/ui/Form.svelte';
  import Page from '$lib/ui/Page.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Page title="Sign in" about={data.schoolName} narrow>
  <Form action="?/demo">
    {#each data.demoAccounts as { username, as } (username)}
      <button class="button" name="username" value={username}>Sign in as the {as}</button>
    {/each}
  </Form>
</Page>
