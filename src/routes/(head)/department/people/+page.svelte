<script lang="ts">
  import { describeFigure } from '#lib/scoring/agreement/figure.ts';
  import { hiringBar } from '#lib/scoring/agreement/hiring-bar.ts';
  import Empty from '#lib/ui/Empty.svelte';
  import Pager from '#lib/ui/Pager.svelte';
  import Score from '#lib/ui/Score.svelte';
  import Interval from '#lib/ui/charts/Interval.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

{#if data.raters.length === 0}
  <Empty title="There is no one to compare yet">
    <p>
      Teachers appear once they have marked the same responses. Turn on double marking in an
      assignment’s settings.
    </p>
  </Empty>
{:else}
  <p class="lead">
    How closely each teacher agrees with colleagues, and each marker in post with people, on the
    totals of responses that both marked blind.
  </p>
  <div class="card stack">
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            <th>Who</th><th class="number">Marks</th><th>Agreement, from 0 to 1</th><th>
              More severe or more generous
            </th>
          </tr>
        </thead>
        <tbody>
          {#each data.raters as { by, name, title, markerId, n, kappa, severity }, at (at)}
            <tr>
              <th scope="row">
                {#if markerId}<a href="/markers/{markerId}">{name}</a>{:else}{name}{/if}
                <span class="small"><Score {by} /></span>
                <p class="muted small">{title}</p>
              </th>
              <td class="number">{n}</td>
              <td class="plot small">
                <Interval figure={kappa} look={by} />{describeFigure(kappa)}
              </td>
              <td class="plot small">
                <Interval figure={severity} domain={[-1, 1]} line={0} look={by} />{describeFigure(
                  severity
                )}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <Pager paging={data.paging} />
    <p class="muted small">
      Each line is a 95% interval. The dashes show the hiring bar of {hiringBar.kappa.toFixed(2)},
      and the point at which someone is neither severe (left) nor generous (right).
    </p>
  </div>
{/if}

<style>
  .plot {
    width: 32%;
    text-align: center;
  }

  thead th:nth-child(n + 3) {
    text-align: center;
  }
</style>
