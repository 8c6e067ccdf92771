<script lang="ts">
  import JobProgress from '#lib/ui/JobProgress.svelte';
  import Meter from '#lib/ui/Meter.svelte';
  import Suspension from '#lib/ui/Suspension.svelte';
  import { counted } from '#lib/wording.ts';
  import PostHolders from '../../../tasks/PostHolders.svelte';
  import type { PageProps } from './$types';
  import Stages from './Stages.svelte';

  let { data }: PageProps = $props();
  const { next, progress } = $derived(data);
  const here = $derived(`/assignments/${data.assignment.id}`);
  const queue = $derived(`/queue?assignment=${data.assignment.id}&need=`);
  const tallies = $derived(
    [
      { size: progress.referral, label: 'Referred to a person', href: `${queue}referral` },
      { size: progress['spot-check'], label: 'Spot checks', href: `${queue}mark` },
      { size: progress.mark, label: 'Waiting for a mark', href: `${queue}mark` },
      { size: progress.second, label: 'Waiting for a second mark', href: `${queue}second` },
      { size: progress.third, label: 'Waiting for a third mark', href: `${queue}third` },
      { size: progress.marker, label: 'With the marker', href: `${here}/responses?show=unmarked` },
      {
        size: progress.ready,
        label: 'Marked, not yet released',
        href: `${here}/responses?show=ready`
      },
      { size: progress.released, label: 'Released', href: `${here}/responses?show=released` },
      { size: data.awaited, label: 'Not handed in', href: `${here}/register` }
    ].filter(({ size }) => size > 0)
  );
</script>

{#if data.suspension && progress.marked < progress.responses}
  <Suspension {...data.suspension} />
{/if}

<Stages stages={data.stages} current={next.stage} />

<section class={['card stack next', { urgent: next.isUrgent }]} aria-label="Next step">
  <div class="stack tight">
    <h2>{next.title}</h2>
    <p class="lead muted">{next.text}</p>
  </div>
  <div class="row">
    {#if next.action}<a class="button primary" href={next.action.href}>{next.action.label}</a>{/if}
    {#if next.other}<a class="button quiet" href={next.other.href}>{next.other.label}</a>{/if}
  </div>
</section>

{#if data.missedDrafts > 0}
  <p class="note warning">
    The deadline passed with <a href="{here}/drafts">
      {counted(data.missedDrafts, 'draft')} not handed in
    </a>. You can accept a draft as it stands.
  </p>
{/if}
{#if data.setAside > 0}
  <p class="note warning">
    Work from <a href="{here}/register">{counted(data.setAside, 'absent or excused student')}</a> is not
    being marked.
  </p>
{/if}

{#each data.jobs as { title, ...job } (title)}<JobProgress {job} {title} />{/each}

{#if progress.responses > 0}
  <div class="columns top">
    <section class="card stack tight">
      <h3>{progress.marked} of {counted(progress.responses, 'response')} marked</h3>
      <Meter share={progress.marked / progress.responses} label="Marked" />
      <ul class="rows">
        {#each tallies as { size, label, href } (label)}
          <li class="row spread"><a {href}>{label}</a> <span class="number">{size}</span></li>
        {/each}
      </ul>
    </section>
    <section class="card stack tight">
      <h3>Who is marking</h3>
      <PostHolders holders={data.holders} />
      {#if data.keepsRubric}
        <p class="note">
          The task’s rubric has changed, and this class keeps the earlier one. <a
            href="{here}/settings"
          >
            See the difference
          </a>.
        </p>
      {/if}
    </section>
  </div>
{/if}

<style>
  .next {
    border-color: var(--accent);
  }

  .urgent {
    border-color: var(--danger);
  }

  .rows > li {
    padding-block: 0.5rem;
  }
</style>
