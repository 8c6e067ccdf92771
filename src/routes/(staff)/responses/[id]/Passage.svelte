<!-- @component The response's text, with comments on passages selected in it. -->
<script lang="ts">
  import type { Span } from '#lib/scoring/text/types.ts';
  import type { Desk } from '#lib/server/marking/desk.ts';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import type { Highlight } from '#lib/ui/highlights.ts';
  import ResponseText from '#lib/ui/ResponseText.svelte';
  import { shortcutOf } from '#lib/ui/shortcuts.svelte.ts';
  import BankPicker from './BankPicker.svelte';

  interface Props {
    desk: Desk;
    highlights: Highlight[];
    bank: string[];
    myId?: number;
  }

  let { desk, highlights, bank, myId }: Props = $props();
  let container: HTMLElement;
  let dialog = $state<FormDialog>();
  let selected = $state<Span>();
  let text = $state('');

  // Whole sentences are on offer too, so that a passage can be chosen without a mouse.
  const passages = $derived([
    ...(selected ? [selected] : []),
    ...[...new Intl.Segmenter('en', { granularity: 'sentence' }).segment(desk.text)]
      .filter(({ segment }) => segment.trim())
      .map(({ index, segment }) => ({ start: index, end: index + segment.trimEnd().length }))
  ]);
  let position = $state(0);
  const quote = ({ start, end }: Span): string =>
    desk.text.slice(start, Math.min(end, start + 70)) + (end - start > 70 ? '…' : '');

  function selection(): Span | undefined {
    const current = getSelection();
    const column = container.querySelector('.reading');
    if (!current || current.isCollapsed || !column) return undefined;
    const range = current.getRangeAt(0);
    if (!column.contains(range.startContainer)) return undefined;
    const before = new Range();
    before.setStart(column, 0);
    before.setEnd(range.startContainer, range.startOffset);
    const start = before.toString().length;
    return { start, end: Math.min(start + range.toString().length, desk.text.length) };
  }

  function onselectionchange(): void {
    const found = selection();
    if (found) [selected, position] = [found, 0];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (shortcutOf(event) !== 'c') return;
    event.preventDefault();
    if (selection()) dialog?.open();
    else document.getElementById('comment')?.focus();
  }
</script>

<svelte:window {onkeydown} />
<svelte:document {onselectionchange} />

<div bind:this={container}><ResponseText text={desk.text} {highlights} /></div>

{#if desk.comments.length > 0}
  <ul class="rows small" aria-label="Comments on passages">
    {#each desk.comments as comment (comment.id)}
      <li class="row spread">
        <p>
          <q class="muted">{quote(comment)}</q><br /><strong>{comment.author}:</strong>
          {comment.text}
        </p>
        {#if comment.authorId === myId}
          <Form action="?/removeComment">
            <button class="button quiet small" name="id" value={comment.id}>Remove</button>
          </Form>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

{#if !desk.closed && passages.length > 0}
  <FormDialog
    label="Comment on a passage"
    look="small"
    bind:this={dialog}
    action="?/comment"
    ondone={() => (text = '')}
  >
    <input type="hidden" name="start" value={passages[position].start} />
    <input type="hidden" name="end" value={passages[position].end} />
    <Field label="Comment">
      <textarea name="text" rows="3" required bind:value={text}></textarea>
    </Field>
    <BankPicker {bank} bind:text />
    <Field label="Passage" hint="Or select words in the text, then press C.">
      <select bind:value={position}>
        {#each passages as passage, at (at)}<option value={at}>{quote(passage)}</option>{/each}
      </select>
    </Field>
    <label class="choice">
      <input type="checkbox" name="isBanked" />Keep it in my comment bank
    </label>
    <button class="button primary">Add the comment</button>
  </FormDialog>
{/if}
