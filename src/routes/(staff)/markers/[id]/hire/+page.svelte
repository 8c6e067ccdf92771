<script lang="ts">
  import { defaultBudget } from '#lib/scoring/agreement/budget.ts';
  import type { Post } from '#lib/server/db/schema/markers.ts';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import Radios from '#lib/ui/Radios.svelte';
  import Tick from '#lib/ui/Tick.svelte';
  import { listed, postLabels } from '#lib/wording.ts';
  import BarChecks from '../BarChecks.svelte';
  import BudgetFields from '../BudgetFields.svelte';
  import type { PageProps } from './$types';

  const duties: [Post, string][] = [
    [
      'assistant',
      'It suggests and explains. You confirm or change every mark, and one in five comes without its suggestion so that evidence grows.'
    ],
    [
      'second-marker',
      'You mark everything yourself. It marks unseen, and tells you where it is far from you.'
    ],
    [
      'automarker',
      'It marks what it is fit to mark. You mark what it refers, and some spot checks. It must clear the hiring bar.'
    ]
  ];

  let { data }: PageProps = $props();
  const posts = $derived(
    duties.map(([value, duty]) => {
      const ban = value === 'automarker' ? data.ban : undefined;
      return { value, label: postLabels[value], hint: ban ?? duty, disabled: Boolean(ban) };
    })
  );
  let post = $derived(data.post);
  let keys = $derived(data.keys);
  const held = $derived(
    data.criteria
      .filter(({ holder }) => holder?.markerId === data.file.id && holder.post === post)
      .map(({ key }) => key)
  );
  const chosen = $derived(
    data.criteria.filter(({ key }) => keys.includes(key) && !held.includes(key))
  );
  const isAutomarker = $derived(post === 'automarker');
  const below = $derived(isAutomarker ? chosen.filter(({ bar }) => !bar.isCleared) : []);
  const needsOverride = $derived(
    below.length > 0 || (isAutomarker && data.suspension !== undefined)
  );
  const displacesMarks = $derived(
    chosen.some(({ holder }) => holder && holder.standing.unreleased > 0)
  );
</script>

<Form action="?/hire" class="card stack">
  <h2>Hire {data.file.name}</h2>
  <div class="columns">
    <Radios
      legend="Post"
      name="post"
      value={post}
      options={posts}
      onpick={(picked) => (post = picked)}
    />
    <fieldset>
      <legend>Criteria</legend>
      {#each data.criteria as { key, name, holder } (key)}
        <label class="choice">
          <Tick name="criteria[]" value={key} bind:ticked={keys} disabled={held.includes(key)} />
          <span>
            {name}
            {#if holder}<small>
                Now with {holder.name}, as {postLabels[holder.post].toLowerCase()}
              </small>{/if}
          </span>
        </label>
      {/each}
    </fieldset>
  </div>

  {#if chosen.length === 0 && held.length > 0}
    <p class="note">It already holds this post. Choose another post, or more criteria.</p>
  {/if}
  {#if isAutomarker && data.suspension}
    <p class="note warning">
      It was suspended from this post, and the hiring bar does not count spot checks. {data.suspension}
    </p>
  {/if}
  {#if isAutomarker && chosen.length > 0}
    <div class="stack tight">
      <h3>The hiring bar</h3>
      {#each chosen as { key, name, bar } (key)}
        <details open={!bar.isCleared}>
          <summary>
            {name}
            <span class={['tag', bar.isCleared ? 'good' : 'warning']}>
              {bar.isCleared ? 'Cleared' : 'Not cleared'}
            </span>
          </summary>
          <BarChecks checks={bar.checks} />
        </details>
      {/each}
    </div>
    <BudgetFields taskKind={data.taskKind} criteria={chosen} budget={defaultBudget} />
  {/if}

  {#if needsOverride}
    <p class="note warning">
      {#if below.length > 0}It has not cleared the bar on {listed(
          below.map(({ name }) => name)
        )}.{:else}A suspended marker needs a head’s override.{/if}
      {data.mayOverride
        ? 'As head of department you may override the bar. Your reason is recorded, and the error budget still holds.'
        : 'Leave those criteria out, hire it as an assistant while evidence grows, or ask your head of department to override the bar.'}
    </p>
  {/if}
  {#if displacesMarks}
    <p class="note warning">
      The automarker now in post loses these criteria. Its unreleased marks on them are withdrawn,
      and the work is marked afresh.
    </p>
  {/if}

  <Field
    label={needsOverride && data.mayOverride
      ? 'Reason for overriding the bar'
      : 'Reason (optional)'}
  >
    <textarea name="reason" rows="2" maxlength="1000" required={needsOverride}></textarea>
  </Field>
  <button class="button primary" disabled={needsOverride && !data.mayOverride}>
    {needsOverride && data.mayOverride ? 'Override and hire' : 'Hire'} as {postLabels[
      post
    ].toLowerCase()}
  </button>
</Form>

<style>
  details[open] {
    margin-bottom: 0.75rem;
  }
</style>
