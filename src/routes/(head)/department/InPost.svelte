<script lang="ts">
  import { describeFigure } from '#lib/scoring/agreement/figure.ts';
  import type { MarkerInPost } from '#lib/server/department/marker-in-post.ts';
  import { formatDay } from '#lib/time.ts';
  import { page } from '$app/state';
  import FireMarker from '#lib/ui/FireMarker.svelte';
  import Interval from '#lib/ui/charts/Interval.svelte';
  import { counted, postLabels, referralLabels } from '#lib/wording.ts';

  let { marker }: { marker: MarkerInPost } = $props();
  const { workload, spotChecks, checkedScores, unfairness } = $derived(marker);
  const mostShown = 60;
</script>

<article class="card stack">
  <header class="row spread">
    <div>
      <h2>
        <a href="/markers/{marker.markerId}">{marker.name}</a>
        <span class="tag good">{postLabels[marker.post]}</span>
      </h2>
      <p class="muted small">{marker.title} · hired by {marker.hiredBy}</p>
    </div>
    <FireMarker
      markerId={marker.markerId}
      appointmentId={marker.id}
      name={marker.name}
      post={marker.post}
    />
  </header>

  {#if marker.post === 'automarker' && workload.seen > 0}
    <p>
      Marked {workload.kept} of {counted(workload.seen, 'response')} without a referral. People changed
      {workload.overridden} of its marks, and upheld {workload.upheld} of {counted(
        workload.appealed,
        'appeal'
      )}.
    </p>
  {/if}

  <table class="small">
    <thead>
      <tr>
        <th>Criterion</th><th>Agreement with people, from 0 to 1</th><th class="number">Now</th><th
          class="number"
        >
          When hired
        </th>
      </tr>
    </thead>
    <tbody>
      {#each marker.criteria as { name, kappa, kappaAtHiring }, at (at)}
        <tr>
          <th scope="row">{name}</th>
          <td><Interval figure={kappa} /></td>
          <td class="number">{describeFigure(kappa)}, n = {kappa.n}</td>
          <td class="number muted">{describeFigure(kappaAtHiring)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted small">
    The dashes show the hiring bar. A marker below them still clears it if it matches people’s
    agreement with each other.
  </p>

  <dl class="small">
    {#if spotChecks.length > 0}
      <dt>Spot checks</dt>
      <dd>
        Missed on {checkedScores.misses} of {counted(checkedScores.n, 'score')}. By response, oldest
        first:
        <span class="checks symbol">
          {#each spotChecks.slice(-mostShown) as { responseId, at, isMissed } (responseId)}
            {const label = $derived(
              `${isMissed ? 'Missed' : 'Agreed'}, ${formatDay(at, page.data.timeZone)}`
            )}
            <a href="/responses/{responseId}" class={{ isMissed }} title={label} aria-label={label}>
              {isMissed ? '✕' : '✓'}
            </a>
          {/each}
        </span>
      </dd>
    {/if}
    <dt>Referrals</dt>
    <dd>
      {#each marker.referred as { code, count } (code)}<a
          class="tag"
          href="/markers/{marker.markerId}/responses?appointment={marker.id}&show={code}"
        >
          {referralLabels[code]}: {count}
        </a>{:else}None{/each}
    </dd>
    <dt>Fairness</dt>
    <dd>
      {#each unfairness ?? [] as finding, at (at)}
        <p class="note warning">{finding}</p>
      {:else}
        {unfairness
          ? 'No student group’s gap is clearly over the limit.'
          : 'No student group is large enough to measure.'}
      {/each}
    </dd>
  </dl>

  {#if marker.byClass.length > 1}
    <details class="small">
      <summary>Class by class</summary>
      <table>
        <thead>
          <tr>
            <th>Class</th><th class="number">Marked alone</th><th class="number">Changed</th><th
              class="number"
            >
              Appeals upheld
            </th>
          </tr>
        </thead>
        <tbody>
          {#each marker.byClass as { name, kept, seen, overridden, upheld, appealed } (name)}
            <tr>
              <th scope="row">{name}</th>
              <td class="number">{kept} of {seen}</td>
              <td class="number">{overridden}</td>
              <td class="number">{upheld} of {appealed}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </details>
  {/if}
  <a class="small" href="/markers/{marker.markerId}/record">The responses behind these figures</a>
</article>

<style>
  th,
  td {
    padding: 0.35rem 0.5rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.5rem 1rem;
  }

  dt {
    font-weight: 500;
  }

  dd,
  .checks {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.25rem;
  }

  a.tag {
    padding-block: 0.15rem;
  }

  .checks a {
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 4px;
    background: var(--accent-wash);
    text-decoration: none;
  }

  .checks .isMissed {
    background: var(--danger-wash);
    color: var(--danger);
  }
</style>
