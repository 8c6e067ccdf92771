<script lang="ts">
  import Dialog from '#lib/ui/Dialog.svelte';
  import Form from '#lib/ui/Form.svelte';
  import type { PageData } from './$types';

  let { students }: Pick<PageData, 'students'> = $props();
</script>

<div class="scrolls">
  <table class="dense">
    <thead>
      <tr>
        <th>Name</th>
        <th>Signs in as</th>
        <th><span class="visually-hidden">Changes</span></th>
      </tr>
    </thead>
    <tbody>
      {#each students as { id, name, username, email, mayReset } (id)}
        <tr>
          <th scope="row"><a href="/students/{id}">{name}</a></th>
          <td class="muted">{username ?? email ?? 'Not yet'}</td>
          <td class="number">
            <Dialog label="Manage" title={name} look="quiet small">
              {#snippet children(close)}
                {#if mayReset}
                  <Form action="?/resetPassword">
                    <p>A new password signs them out everywhere, and comes on a slip to print.</p>
                    <button class="button" name="userId" value={id}>Give a new password</button>
                  </Form>
                {:else}
                  <p>
                    This account was made for another class. For a new password, ask that class’s
                    teacher or an administrator.
                  </p>
                {/if}
                <Form action="?/remove" ondone={close}>
                  <p>
                    If you remove them, their work and marks are kept, but they no longer see this
                    class.
                  </p>
                  <button class="button danger" name="userId" value={id}>
                    Remove from the class
                  </button>
                </Form>
              {/snippet}
            </Dialog>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
