<script lang="ts">
  import Dialog from '#lib/ui/Dialog.svelte';
  import Empty from '#lib/ui/Empty.svelte';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import Page from '#lib/ui/Page.svelte';
  import { counted, countWords } from '#lib/wording.ts';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Page
  title="Background reading"
  about="Reading on the subject helps Markroom to tell which answers are relevant. A marker uses what was here when it was trained."
  back={{ href: `/tasks/${data.id}`, label: data.title }}
  narrow
>
  <div class="row">
    <FormDialog label="Paste in reading" look="primary" action="?/add">
      <Field label="Title"><input name="title" required maxlength="200" /></Field>
      <Field label="Text"><textarea name="text" rows="10" required></textarea></Field>
      <button class="button primary">Add reading</button>
    </FormDialog>
    <Dialog label="Fetch from Wikipedia">
      <Form action="?/fetch">
        <p>
          These phrases will be sent to <strong>{data.host}</strong>, and nothing else will. No
          student’s writing leaves the school.
        </p>
        <Field
          label="Key phrases"
          hint="Drawn from the prompt, one to a line. Change them as you like."
        >
          <textarea name="phrases" rows="6" required>{data.phrases.join('\n')}</textarea>
        </Field>
        <button class="button primary">Send these phrases</button>
      </Form>
    </Dialog>
  </div>
  {#each data.readings as { title, text } (title)}
    <article class="card stack tight">
      <div class="row spread">
        <h2>{title}</h2>
        <Form action="?/remove">
          <button class="button quiet small" name="title" value={title} aria-label="Remove {title}">
            Remove
          </button>
        </Form>
      </div>
      <details>
        <summary class="muted small">Read its {counted(countWords(text), 'word')}</summary>
        <p class="reading">{text}</p>
      </details>
    </article>
  {:else}
    <Empty title="No reading yet">
      <p>A page from the textbook or your lesson notes is ideal.</p>
    </Empty>
  {/each}
</Page>
