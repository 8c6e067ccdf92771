<!-- @component A button that opens a modal dialog. The content is given a function that closes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The button's words. */
    label: string;
    title?: string;
    /** The button's classes beside `button`, such as `primary`. */
    look?: string;
    children: Snippet<[close: () => void]>;
  }

  let { label, title = label, look = '', children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let isOpen = $state(false);

  $effect(() => {
    if (isOpen) dialog.showModal();
  });

  export function open(): void {
    isOpen = true;
  }

  const close = (): void => dialog?.close();
</script>

<button type="button" class="button {look}" aria-haspopup="dialog" onclick={open}>{label}</button>

<dialog bind:this={dialog} aria-labelledby={id} onclose={() => (isOpen = false)}>
  {#if isOpen}
    <div class="stack">
      <h2 {id}>{title}</h2>
      {@render children(close)}
    </div>
    <button type="button" class="button quiet small close" onclick={close}>Close</button>
  {/if}
</dialog>

<style>
  h2 {
    padding-right: 4rem;
  }

  .close {
    position: absolute;
    top: 1.3rem;
    right: 1.1rem;
  }
</style>
