<!-- @component How a marker treats each student group. No figure opens its responses, as that would tell who is in the group. -->
<script lang="ts">
  import { smallestGroup, type Fairness } from '#lib/scoring/agreement/fairness.ts';
  import { describeFigure } from '#lib/scoring/agreement/figure.ts';
  import Interval from '#lib/ui/charts/Interval.svelte';
  import { counted } from '#lib/wording.ts';
  import { sum } from 'd3';

  let { fairness }: { fairness: Fairness[] } = $props();
  const rows = $derived(
    fairness.flatMap(({ attribute, groups }) => groups.map((group) => ({ attribute, ...group })))
  );
  const withheld = $derived(sum(fairness, ({ withheld }) => withheld));
</script>

<div class="stack tight">
  <h3>Is it fair to student groups?</h3>
  {#if rows.length > 0}
    <p>
      Right of the dashes, it favours a group more than people do, and left of them, less. A band
      that crosses the dashes may be chance.
    </p>
    <div class="scrolls">
      <table class="dense">
        <thead>
          <tr>
            <th scope="col">Group</th>
            <th scope="col" class="plot">Less or more favoured</th>
            <th scope="col" class="number">Standard deviations (95% interval)</th>
            <th scope="col" class="number">Marks</th>
          </tr>
        </thead>
        <tbody>
          {#each rows as { attribute, group, difference }, at (at)}
            <tr>
              <th scope="row">
                {group} <span class="muted small">{attribute.replaceAll('_', ' ')}</span>
              </th>
              <td><Interval figure={difference} domain={[-1, 1]} line={0} /></td>
              <td class="number">{describeFigure(difference)}</td>
              <td class="number muted">{difference.n}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  {#if withheld > 0}
    <p class="muted small">
      Fairness is withheld for {counted(withheld, 'student group')} with fewer than {smallestGroup} marks.
    </p>
  {/if}
</div>

<style>
  .plot {
    width: 28%;
    text-align: center;
  }

  @media print {
    div {
      --interval-height: 0.8rem;
      break-inside: avoid;
    }

    th,
    td {
      padding-block: 0.1rem;
      white-space: nowrap;
    }
  }
</style>
