<!-- @component One recommendation for each criterion, gathered by the marker that it names. -->
<script lang="ts">
  import { groups } from 'd3';
  import type { PageData } from './$types';

  let { data }: { data: PageData } = $props();

  const advice = $derived.by(() => {
    const rows = data.criteria.map((criterion) => {
      const recommendation = data.recommendations[criterion.key];
      const holder = data.posts.find(({ heldCriteria }) => heldCriteria.includes(criterion.key));
      const id = recommendation.status === 'recommended' ? recommendation.id : undefined;
      return { ...criterion, reason: recommendation.reason, id, holder };
    });
    return groups(rows, ({ id }) => id).map(([id, criteria]) => {
      const open = criteria.filter(({ holder }) => holder?.markerId !== id);
      return {
        marker: data.candidates.find((candidate) => candidate.id === id),
        criteria,
        open,
        query: new URLSearchParams(open.map(({ key }) => ['criteria', key]))
      };
    });
  });
  const next = $derived(
    advice.find(({ marker, open }) => marker && open.some(({ holder }) => !holder))
  );
  const fallback = $derived(data.candidates.find(({ isHirable }) => isHirable)!);
</script>

<section class="card stack tight" aria-labelledby="recommended">
  <h2 id="recommended">Whom to hire</h2>
  <ul class="rows">
    {#each advice as group (group.marker?.id)}
      {const marker = $derived(group.marker)}
      <li class="stack tight">
        <div class="row spread">
          <h3 class="lead">
            {#if marker}<a href="/markers/{marker.id}">{marker.name}</a>{:else}No recommendation yet{/if}
            {#if data.posts.some(({ markerId, ending }) => markerId === marker?.id && (ending === 'fired' || ending === 'suspended'))}
              <a class="tag warning" href="/markers/{marker?.id}/record">Stopped before</a>{/if}
          </h3>
          {#if marker && group.open.length === 0}
            <span class="tag good">In post</span>
          {:else if data.mayManage && marker}
            <a
              class={['button', { primary: group === next }]}
              href="/markers/{marker.id}/hire?{group.query}"
            >
              Hire {marker.name}
            </a>
          {:else if data.mayManage && group.criteria.every(({ holder }) => !holder)}
            {const query = $derived(
              new URLSearchParams(group.criteria.map(({ key }) => ['criteria', key]))
            )}
            <a
              class={['button', { primary: advice.length === 1 }]}
              href="/markers/{fallback.id}/hire?{query}"
            >
              Try {fallback.name} as an assistant
            </a>
          {/if}
        </div>
        <dl>
          {#each group.criteria as { key, name, reason, holder } (key)}
            <dt>{name}</dt>
            <dd>
              {#if marker}{marker.criteria[key].sentence}{/if}
              <span class={{ muted: marker }}>{reason}</span>
              {#if marker && holder && holder.markerId !== marker.id}
                {const pair = $derived(`first=${marker.id}&second=${holder.markerId}`)}
                <a href="/tasks/{data.task.id}/compare?{pair}&criterion={encodeURIComponent(key)}">
                  Compare with {holder.name}, in post
                </a>
              {/if}
            </dd>
          {/each}
        </dl>
      </li>
    {/each}
  </ul>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(6rem, 1fr) 5fr;
    gap: 0.5rem 1rem;
  }

  dt {
    font-weight: 500;
  }

  h3 {
    font-weight: 600;
  }

  @media (max-width: 36rem) {
    dl {
      grid-template-columns: 1fr;
    }
  }
</style>
