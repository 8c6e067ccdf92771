<!-- @component Every current marker on one criterion, beside the two yardsticks. -->
<script lang="ts">
  import { page } from '$app/state';
  import Intervals, { type IntervalRow } from '#lib/ui/charts/Intervals.svelte';
  import CriterionTabs from '#lib/ui/CriterionTabs.svelte';
  import type { PageData } from './$types';

  let { data }: { data: PageData } = $props();
  const asked = $derived(page.url.searchParams.get('criterion'));
  const { key } = $derived(data.criteria.find(({ key }) => key === asked) ?? data.criteria[0]);
  const query = $derived(`criterion=${encodeURIComponent(key)}`);

  const rows = $derived(
    data.candidates.map(({ id, name, kind, isHirable, criteria }): IntervalRow => {
      const isInPost = data.posts.some(
        ({ markerId, heldCriteria }) => markerId === id && heldCriteria.includes(key)
      );
      const tags = [
        isInPost && 'In post',
        criteria[key].isCleared && 'Clears the bar',
        !isHirable && (kind === 'outside' ? 'Outside' : 'Yardstick')
      ];
      return {
        label: name,
        labelHref: `/markers/${id}`,
        figure: criteria[key].kappa,
        href: `/markers/${id}/responses?${query}`,
        look: isHirable ? undefined : 'yardstick',
        tags: tags.filter((tag) => tag !== false)
      };
    })
  );
  const rounds = $derived(
    data.curve.map(({ marks, criteria }) => ({ label: `${marks} marks`, figure: criteria[key] }))
  );
</script>

<section class="card stack" aria-labelledby="comparison">
  <div class="row spread">
    <h2 id="comparison">How closely each agrees with you</h2>
    {#if rows.length > 1}
      <a class="button small" href="/tasks/{data.task.id}/compare?{query}">Compare two</a>
    {/if}
  </div>
  <CriterionTabs criteria={data.criteria} current={key} />
  <Intervals {rows} heading="Marker" />
  <p class="muted small">
    The dot is the agreement measured (quadratic weighted kappa), and the band is where the truth
    probably lies. It narrows as you mark more. Each marker is tested only on responses that it did
    not learn from. A marker worth hiring does better than both yardsticks.
  </p>
  {#if rounds.length > 1}
    <h3>As you have marked more</h3>
    <Intervals rows={rounds} heading="Additive marker, trained on" />
  {/if}
</section>
