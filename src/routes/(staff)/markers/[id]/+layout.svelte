<script lang="ts">
  import { page } from '$app/state';
  import { formatDay } from '#lib/time.ts';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Tabs from '#lib/ui/Tabs.svelte';
  import { counted, postLabels } from '#lib/wording.ts';
  import type { LayoutProps } from './$types';

  let { data, children }: LayoutProps = $props();
  const { file } = $derived(data);
  const here = $derived(`/markers/${file.id}`);
  const learned = $derived(counted(file.marksLearned, 'mark'));
  const history = $derived(
    {
      trained: `Learned from ${learned}`,
      borrowed: `Learned from ${learned} on earlier tasks`,
      combined: `Learned from ${learned} and from other questions`,
      outside: 'Scores imported'
    }[file.origin]
  );
  const isHiring = $derived([`${here}/hire`, `${here}/budget`].includes(page.url.pathname));
</script>

<Page
  title={file.name}
  about="{file.taskTitle} · {history} on {formatDay(file.createdAt, data.timeZone)}"
  back={{ href: `/tasks/${file.taskId}/candidates`, label: 'Candidates' }}
>
  {#snippet actions()}
    {#each new Set(file.posts) as post (post)}<span class="tag good">
        {postLabels[post]}
      </span>{/each}
    {#if file.mayManage && file.isHirable && !file.outdated && !isHiring}
      {const isNext = $derived(file.posts.length === 0 && page.url.pathname === here)}
      <a class={['button', { primary: isNext }]} href="{here}/hire">
        {file.posts.length > 0 ? 'Change its post' : 'Hire'}
      </a>
    {/if}
    {#if file.mayManage && file.kind === 'outside'}
      <FormDialog label="Remove" title="Remove {file.name}" action="{here}?/remove">
        <p>Its imported scores are deleted. No mark changes, and you can import them again.</p>
        <button class="button danger">Remove it</button>
      </FormDialog>
    {/if}
  {/snippet}
  {#if file.outdated}
    <p class="note warning">
      This marker can no longer mark. {file.outdated}
      <a href="/tasks/{file.taskId}/candidates">Train a successor</a>
    </p>
  {/if}
  {#if file.isHirable}
    <Tabs
      label="Marker’s file"
      tabs={[
        { href: here, label: 'Scorecard' },
        { href: `${here}/record`, label: 'Record in post' },
        { href: `${here}/thinking`, label: 'How it thinks' },
        { href: `${here}/interview`, label: 'Interview' },
        { href: `${here}/technical`, label: 'Technical details' }
      ]}
    />
  {:else}
    <p class="note">
      {#if file.kind === 'outside'}
        These scores came from a file. They are here for comparison: this marker gives no
        explanations, and cannot be hired. Markroom cannot tell whether it had seen your marks.
      {:else}
        This is a yardstick, and cannot be hired. It shows what can be reached
        {file.kind === 'length' ? 'by counting words' : 'by always giving the commonest mark'}.
      {/if}
    </p>
  {/if}
  {@render children()}
</Page>
