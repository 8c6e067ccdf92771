<script lang="ts">
  import Empty from '#lib/ui/Empty.svelte';
  import Score from '#lib/ui/Score.svelte';
  import { counted, listed } from '#lib/wording.ts';
  import Bars from '../Bars.svelte';
  import type { PageProps } from './$types';
  import Lacks from './Lacks.svelte';

  let { data }: PageProps = $props();
  const list = $derived(`/assignments/${data.assignment.id}/responses?`);
  const [weakest, strongest] = $derived([data.criteria[0], data.criteria.at(-1)!]);
  const namesNear = (share: number): string =>
    listed(
      data.criteria.filter((one) => Math.abs(one.share - share) < 0.02).map(({ name }) => name)
    );
</script>

{#if data.criteria.length > 0}
  <section class="card stack">
    <div class="row spread">
      <h2>Marks by criterion</h2>
      {#if data.criteria.some(({ bars }) => bars.some(({ byMarker }) => byMarker > 0))}
        <span class="row small"><Score by="person" /><Score by="marker" /></span>
      {/if}
    </div>
    <p class="lead">
      On {counted(data.marks, 'finished mark')}, the class
      {#if strongest.share - weakest.share >= 0.05}
        is weakest at <strong>{namesNear(weakest.share)}</strong>, and strongest at {namesNear(
          strongest.share
        )}.
      {:else if data.criteria.length > 1}
        does much the same on every criterion.
      {:else}
        averages {weakest.mean.toFixed(1)} out of {weakest.max} on {weakest.name}.
      {/if}
    </p>
    <div class="columns" style:--column="13rem" style:gap="2rem">
      {#each data.criteria as { key, name, mean, max, bars } (key)}
        <figure class="stack tight">
          <figcaption>
            <strong>{name}</strong>
            <span class="muted small">averages {mean.toFixed(1)} of {max}</span>
          </figcaption>
          <Bars
            {bars}
            label="Responses by score on {name}"
            list="{list}criterion={encodeURIComponent(key)}&"
            height={80}
          />
        </figure>
      {/each}
    </div>
  </section>
{:else}
  <Empty title={data.read > 0 ? 'No marks yet' : 'Nothing to look at yet'}>
    <p>
      {data.read > 0
        ? 'As marks are finished, you will see which criteria the class finds hardest.'
        : 'Once work is in, you will see what the class most often lacks.'}
    </p>
  </Empty>
{/if}

<div class="columns top" style:--column="24rem">
  <Lacks
    title="Key points most often missed"
    about="Answers that leave the point out, or say the opposite. Markroom matches words and their meanings, so open a few to check."
    lacks={data.points}
    among={data.read}
    {list}
  />
  <Lacks
    title="What held marks back"
    about="Where the marker in post found finished work weaker than is typical for this task."
    lacks={data.skills}
    among={data.explained}
    {list}
  />
  <Lacks
    title="Commonest slips"
    about="Responses with at least one, as found by Markroom’s checks."
    lacks={data.slips}
    among={data.read}
    {list}
  />
</div>
{#if data.read < data.responses}
  <p class="muted small">
    These lists come from a random {data.read} of the {counted(data.responses, 'response')}.
  </p>
{/if}
