<script lang="ts">
  import DependencePlot from '#lib/ui/charts/DependencePlot.svelte';
  import SummaryPlot from '#lib/ui/charts/SummaryPlot.svelte';
  import { formatValue } from '#lib/ui/charts/amounts.ts';
  import Form from '#lib/ui/Form.svelte';
  import Time from '#lib/ui/Time.svelte';
  import { counted, listed } from '#lib/wording.ts';
  import Study from '../Study.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
  const { thinking } = $derived(data);
  const criterion = $derived(`criterion=${encodeURIComponent(data.state.key)}`);
  let chosenName = $state('');
  let closerLook = $state<HTMLElement>();
  const chosen = $derived(
    Math.max(thinking?.features.findIndex(({ name }) => name === chosenName) ?? 0, 0)
  );

  function linkTo(row: number): string | undefined {
    const id = thinking?.ids[row];
    return id ? `interview?${criterion}&response=${id}#response` : undefined;
  }

  function choose(position: number): void {
    chosenName = thinking!.features[position].name;
    closerLook?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Study state={data.state} isDone={thinking !== undefined}>
  {#if thinking && thinking.plots.length > 0}
    {const { features, plots, skills } = $derived(thinking)}
    {const feature = $derived(features[chosen])}
    {const partner = $derived(plots[chosen].partner)}
    <section class="card stack">
      <h2>What it looks for</h2>
      <p class="lead">
        Its marks turn most on {listed(skills.slice(0, 3).map(({ skill }) => skill))}. Is that what
        you look for?
        {#if data.state.mayStart}If not, <a href="/tasks/{data.taskId}/guidance">guide it</a>.{/if}
      </p>
      <table class="skills dense">
        <thead>
          <tr><th>Skill</th><th colspan="2">How far it moves a mark, on average</th></tr>
        </thead>
        <tbody>
          {#each skills as { skill, importance } (skill)}
            <tr>
              <th scope="row">{skill}</th>
              <td class="number">{importance.toFixed(2)}</td>
              <td>
                <span style:width="{(100 * importance) / (skills[0].importance || 1)}%"></span>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>

    <section class="card stack">
      <h2>Its strongest measures</h2>
      <p>
        It reads {counted(thinking.featureCount, 'measure')}, and these move marks most. Each dot is
        a response: further right, the measure raised its mark. Choose a measure for a closer look,
        or a dot to open its response.
      </p>
      <SummaryPlot {features} {plots} {chosen} onchoose={choose} {linkTo} />
    </section>

    <section class="card stack" bind:this={closerLook}>
      <h2 aria-live="polite">{feature.label}</h2>
      <p>
        {feature.meaning ?? 'Learned from this task and the responses that people marked.'}
        The typical value is {formatValue(feature.typical, feature.isShare)}.
        {#if feature.direction}More of it may only {feature.direction === 'helps'
            ? 'help'
            : 'hurt'}.{/if}
        {#if partner === null}Its effect does not depend on the other strong measures.{/if}
      </p>
      <DependencePlot
        {feature}
        plot={plots[chosen]}
        partner={partner === null
          ? undefined
          : { label: features[partner].label, values: plots[partner].values }}
        {linkTo}
      />
      <div class="row">
        <a class="button" href="interview?{criterion}#what-if">
          Change a measure and see the forecast
        </a>
        {#if data.state.mayStart && feature.meaning}
          <a
            class="button"
            href="/tasks/{data.taskId}/guidance?search={encodeURIComponent(feature.label)}"
          >
            Guide this measure
          </a>
        {/if}
      </div>
    </section>
  {:else}
    <p class="note">Nothing in a response moves this marker’s mark on this criterion.</p>
  {/if}

  {#if thinking}
    <Form action="?/study&{criterion}" class="row muted small">
      <p>
        From {counted(thinking.ids.length, 'response')} that people had marked by
        <Time at={thinking.studiedAt} dayOnly />.
      </p>
      {#if data.state.mayStart && !data.state.obstacle}<button class="button quiet small">
          Study it again
        </button>{/if}
    </Form>
  {/if}
</Study>

<style>
  .skills {
    max-width: 40rem;
  }

  .skills td:last-child {
    width: 55%;
  }

  .skills span {
    display: block;
    height: 0.6rem;
    border-radius: 3px;
    background: var(--accent);
  }
</style>
