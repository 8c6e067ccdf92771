<!-- @component A button that opens one form in a dialog, which closes when the post succeeds. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import Form from './Form.svelte';

  interface Props extends Omit<ComponentProps<typeof Dialog>, 'children'> {
    action: string;
    ondone?: () => void;
    /** The form's fields and its button. */
    children: Snippet;
  }

  let { action, ondone, children: fields, ...opener }: Props = $props();
  let dialog: Dialog;

  export const open = (): void => dialog.open();

  function finish(close: () => void): void {
    close();
    ondone?.();
  }
</script>

<Dialog {...opener} bind:this={dialog}>
  {#snippet children(close)}
    <Form {action} ondone={() => finish(close)}>{@render fields()}</Form>
  {/snippet}
</Dialog>
