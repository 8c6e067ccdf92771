<script lang="ts">
  import { formatShare } from '#lib/scoring/agreement/figure.ts';
  import DecisionPlot from '#lib/ui/charts/DecisionPlot.svelte';
  import Score from '#lib/ui/Score.svelte';
  import { counted } from '#lib/wording.ts';
  import Study from '../Study.svelte';
  import type { PageProps } from './$types';
  import Chosen from './Chosen.svelte';
  import WhatIf from './WhatIf.svelte';

  let { data }: PageProps = $props();
  const { together, chosen } = $derived(data);
  const nameOf = (at: number): string => `Response ${'ABCDE'[at]}`;
  const linkTo = (id: number): string =>
    `?criterion=${encodeURIComponent(data.state.key)}&response=${id}`;
  const pick = $derived(
    together?.picks.findIndex(({ response }) => response && response.id === chosen?.id) ?? -1
  );
</script>

<Study state={data.state} isDone={together !== undefined}>
  {#if together && together.picks.length > 0}
    {const { picks } = $derived(together)}
    <section class="card stack">
      <h2>The responses to read first</h2>
      <p class="lead">
        Reading {counted(picks.length, 'response')} covers {formatShare(picks.at(-1)!.coverage)} of this
        marker’s reasoning. Would you have given the same reasons?
      </p>
      <table>
        <thead>
          <tr>
            <th>Response</th><th>Person</th><th>Marker</th><th class="number">
              Reasoning covered so far
            </th>
          </tr>
        </thead>
        <tbody>
          {#each picks as { response, score, coverage }, at (at)}
            <tr>
              <th scope="row">
                {#if response}
                  <a href="{linkTo(response.id)}#response" aria-current={at === pick}>
                    {nameOf(at)}
                  </a>
                  <span class="muted small">{response.className}</span>
                {:else}
                  {nameOf(at)} <span class="muted small">Not yours to open</span>
                {/if}
              </th>
              <td>
                {#if response}<Score by="person" score={response.person} />{/if}
              </td>
              <td><Score by="marker" {score} /></td>
              <td class="number">{formatShare(coverage)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="muted small">
        The marker may have learned from these, so its agreement here proves nothing. The scorecard
        is the evidence.
      </p>
      <details>
        <summary>Compare their marks, step by step</summary>
        <DecisionPlot
          plot={together.plot}
          labels={together.labels}
          names={picks.map((_, at) => nameOf(at))}
        />
      </details>
    </section>
  {/if}

  {#if chosen}
    {#key chosen}
      <Chosen {chosen} title={pick < 0 ? `A response from ${chosen.className}` : nameOf(pick)} />
    {/key}

    <section class="card stack">
      <div class="row spread">
        <h2>How it came to its mark</h2>
        {#if chosen.markers.length > 1}
          <a class="button small" href={linkTo(chosen.id)} data-sveltekit-reset="false">
            Show this marker alone
          </a>
        {:else if chosen.hasOthers}
          <a class="button small" href="{linkTo(chosen.id)}&others" data-sveltekit-reset="false">
            Compare with the other candidates
          </a>
        {/if}
      </div>
      <p>
        Read upwards. It starts from {chosen.plot.paths[0][0].toFixed(2)}, its mark for a typical
        response, and each measure moves it, to end at {chosen.plot.paths[0].at(-1)!.toFixed(2)}.
      </p>
      <DecisionPlot plot={chosen.plot} labels={chosen.labels} names={chosen.markers} />
    </section>

    {#if chosen.whatIfs.length > 0}
      <section id="what-if" class="card stack">
        <h2>What if one thing were different?</h2>
        <p>
          Everything else is held still, so a real rewrite would move the mark by a different
          amount.
        </p>
        {#key chosen}<WhatIf whatIfs={chosen.whatIfs} labels={chosen.labels} />{/key}
      </section>
    {/if}
  {:else if data.state.obstacle}
    <p class="note">{data.state.obstacle} It can no longer be asked about a response.</p>
  {:else if together?.picks.length === 0}
    <p class="note">Nothing in a response moves this marker’s mark on this criterion.</p>
  {:else}
    <p class="note">
      You can read a response here if it is from one of your classes and people have finished
      marking it. Choose one from the plots in <a
        href="thinking?criterion={encodeURIComponent(data.state.key)}"
      >
        How it thinks
      </a>.
    </p>
  {/if}
</Study>

<style>
  [aria-current='true'] {
    font-weight: 700;
  }
</style>
