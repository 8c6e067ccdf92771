<script lang="ts">
  import { page } from '$app/state';
  import { describeAgreement } from '#lib/scoring/agreement/agreement.ts';
  import { describeFigure } from '#lib/scoring/agreement/figure.ts';
  import { trickLabels } from '#lib/scoring/screening/types.ts';
  import Intervals from '#lib/ui/charts/Intervals.svelte';
  import CriterionTabs from '#lib/ui/CriterionTabs.svelte';
  import Empty from '#lib/ui/Empty.svelte';
  import Suspension from '#lib/ui/Suspension.svelte';
  import Time from '#lib/ui/Time.svelte';
  import { counted } from '#lib/wording.ts';
  import { sum } from 'd3';
  import type { PageProps } from './$types';
  import CriterionCard from './CriterionCard.svelte';
  import { behind } from './links';

  let { data }: PageProps = $props();
  const { file, criteria, scorecard } = $derived(data);
  const { total, gaming } = $derived(scorecard);
  const cards = $derived(criteria.map(({ key }) => scorecard.criteria[key]));
  const n = $derived(sum(cards, (card) => card.n));
  const asked = $derived(page.url.searchParams.get('criterion'));
  const shown = $derived(criteria.find(({ key }) => key === asked) ?? criteria[0]);
  const sentence = $derived.by(() => {
    const pooled = (share: 'exact' | 'adjacent') =>
      ({ status: 'too-few', n, count: sum(cards, (card) => card[share].count) }) as const;
    return describeAgreement({ n, exact: pooled('exact'), adjacent: pooled('adjacent') });
  });
  const rows = $derived([
    ...criteria.map(({ key, name }, at) => ({
      label: name,
      figure: cards[at].kappa,
      href: behind(file.id, { criterion: key })
    })),
    ...(criteria.length > 1
      ? [{ label: 'Total', figure: total.kappa, href: behind(file.id, {}) }]
      : [])
  ]);
</script>

{#if data.suspension?.markerId === file.id}<Suspension {...data.suspension} />{/if}

{#if n === 0}
  <Empty title="There are no blind marks to compare yet.">
    <p>Its scorecard fills as you mark responses to this task without seeing a suggestion.</p>
  </Empty>
{:else}
  <section class="card stack" aria-label="Summary">
    <div class="row spread">
      <p class="lead">
        {sentence}
        {#if criteria.length > 1}That counts each of the {criteria.length} criteria as a mark.{/if}
      </p>
      <button class="button small" onclick={() => window.print()}>Print</button>
    </div>
    <Intervals {rows} heading="Criterion" />
    <p class="muted small">
      Agreement is quadratic weighted kappa, on blind marks that it did not learn from. Evidence as
      it stood on <Time at={data.readAt} />.
    </p>
  </section>

  <CriterionTabs {criteria} current={shown.key} />
  {#each criteria as criterion, at (criterion.key)}
    <div class={{ unchosen: criterion !== shown }}>
      <CriterionCard {file} {criterion} card={cards[at]} taskKind={data.taskKind} />
    </div>
  {/each}
{/if}

<div class="columns">
  {#if criteria.length > 1 && total.n > 0}
    <section class="card stack tight" aria-labelledby="total">
      <h2 id="total">The total</h2>
      <p>{describeAgreement(total)}</p>
      <table>
        <tbody>
          <tr>
            <th scope="row">Points from your total, on average</th>
            <td class="number"><a href={behind(file.id, {})}>{describeFigure(total.error)}</a></td>
          </tr>
          <tr>
            <th scope="row">The same, if errors on criteria cannot cancel</th>
            <td class="number">
              <a href={behind(file.id, {})}>{describeFigure(total.profileDistance)}</a>
            </td>
          </tr>
        </tbody>
      </table>
      <p class="muted small">
        On {counted(total.n, 'response')}. Marks of 4-4-4-4 and 3-5-2-6 have the same total, yet are
        6 points apart.
      </p>
    </section>
  {/if}
  {#if gaming.length > 0}
    <section class="card stack tight" aria-labelledby="gaming">
      <h2 id="gaming">Can it be fooled?</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Trick</th><th scope="col" class="number">
              Referred, or earned nothing
            </th>
          </tr>
        </thead>
        <tbody>
          {#each gaming as { trick, resisted } (trick)}
            <tr>
              <th scope="row">{trickLabels[trick]}</th>
              <td class="number">{resisted.count} of {resisted.n}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/if}
</div>

<style>
  /* On paper, every criterion is shown. */
  @media screen {
    .unchosen {
      display: none;
    }
  }
</style>
