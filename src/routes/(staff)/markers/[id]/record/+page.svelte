<script lang="ts">
  import Empty from '#lib/ui/Empty.svelte';
  import PostSummary from '#lib/ui/PostSummary.svelte';
  import { counted, postLabels, referralLabels } from '#lib/wording.ts';
  import { behind } from '../links';
  import type { PageProps } from './$types';
  import SpotChecks from './SpotChecks.svelte';

  const outcomes = [
    ['automarked', 'Marked by it'],
    ['overridden', 'Changed by a person'],
    ['appealed', 'Appealed'],
    ['upheld', 'Appeals upheld']
  ] as const;

  let { data }: PageProps = $props();
  const { file } = $derived(data);
</script>

{#snippet tally(label: string, count: number, href: string)}
  <tr>
    <th scope="row">{label}</th>
    <td class="number">
      {#if count > 0}<a {href}>{counted(count, 'response')}</a>{:else}none{/if}
    </td>
  </tr>
{/snippet}

{#each data.posts as post (post.id)}
  {const link = (show: string): string => behind(file.id, { appointment: post.id, show })}
  <section class="card stack">
    <h2>{postLabels[post.post]}{post.endedAt ? ', no longer in post' : ''}</h2>
    <PostSummary summary={post} mayManage={file.mayManage} />

    {#if post.endedAt && post.post === 'automarker'}
      <p class={['note', { warning: post.standing.released > 0 }]}>
        Its unreleased marks were withdrawn, and any still to mark are in the
        <a href="/queue">marking queue</a>.
        {#if post.standing.released > 0}
          Students have seen {post.standing.released} of its marks, which stand until a person changes
          them. <a href={link('released')}>Review its released marks</a>
        {:else}
          No released mark of its own stands.
        {/if}
      </p>
    {/if}

    <div class="columns">
      {#if post.post === 'automarker'}
        <div>
          <h3>Its marks</h3>
          <table>
            <tbody>
              {#each outcomes as [show, label] (show)}
                {@render tally(label, post.counts[show], link(show))}
              {/each}
            </tbody>
          </table>
        </div>
      {/if}
      <div>
        <h3>Sent to a person</h3>
        {#if post.referred.length === 0}
          <p class="muted">Nothing was referred while it held this post.</p>
        {:else}
          <table>
            <tbody>
              {#each post.referred as { code, count } (code)}
                {@render tally(referralLabels[code], count, link(code))}
              {/each}
            </tbody>
          </table>
        {/if}
      </div>
    </div>

    {#if post.post === 'automarker'}<SpotChecks {post} />{/if}
  </section>
{:else}
  <Empty title="It has not held a post.">
    <p>Once it is hired, its referrals, spot checks and appeals are kept here.</p>
  </Empty>
{/each}

<style>
  .columns {
    column-gap: 3rem;
  }

  h3 {
    margin-bottom: 0.4rem;
  }
</style>
