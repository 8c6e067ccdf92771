<script lang="ts">
  import { formatShare } from '#lib/scoring/agreement/figure.ts';
  import { formatDay } from '#lib/time.ts';
  import Empty from '#lib/ui/Empty.svelte';
  import Form from '#lib/ui/Form.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Score from '#lib/ui/Score.svelte';
  import Time from '#lib/ui/Time.svelte';
  import { listed } from '#lib/wording.ts';
  import type { PageProps } from './$types';
  import ProgressChart from './ProgressChart.svelte';

  let { data }: PageProps = $props();
  const points = $derived(
    data.entries.flatMap(({ at, result }) =>
      result ? { ...result, day: formatDay(at, data.timeZone) } : []
    )
  );

  const states = {
    absent: 'Absent',
    excused: 'Excused',
    awaited: 'Not handed in',
    'handed-in': 'Handed in',
    'under-review': 'Yours to review blind',
    released: 'Released'
  };
</script>

<Page
  title={data.name}
  about={listed([...new Set(data.entries.map(({ className }) => className))])}
  back={{ href: '/classes', label: 'Classes' }}
  narrow
>
  {#if points.length > 0}
    {const latest = $derived(points.at(-1)!)}
    <section class="card stack">
      <h2>Progress</h2>
      <p class="lead">
        The latest mark is {formatShare(latest.share)}, where the class averaged {formatShare(
          latest.classShare
        )}.
        {#if points.length > 1}The first was {formatShare(points[0].share)}, against {formatShare(
            points[0].classShare
          )}.{/if}
      </p>
      {#if points.length > 1}<ProgressChart {points} />{/if}
    </section>
  {:else}
    <Empty title="No released marks yet"><p>Progress shows here as marks are released.</p></Empty>
  {/if}

  {#if data.entries.length > 0}
    <section class="card stack tight">
      <h2>Work</h2>
      <ul class="rows">
        {#each data.entries.toReversed() as { assignmentId, title, at, state, result } (assignmentId)}
          <li class="stack tight">
            <div class="row spread">
              <p>
                <a
                  href={result ? `/responses/${result.responseId}` : `/assignments/${assignmentId}`}
                >
                  {title}
                </a>
                <span class="muted small"><Time {at} dayOnly /></span>
              </p>
              {#if result}
                <p>
                  <strong>{result.total}/{result.outOf}</strong>
                  {#if result.grade}<span class="tag">{result.grade}</span>{/if}
                  <span class="muted small">
                    {formatShare(result.share)}, class {formatShare(result.classShare)}
                  </span>
                </p>
              {:else}
                <span class="tag">{states[state]}</span>
              {/if}
            </div>
            {#if result}
              <p class="row small">
                {#each result.scores as { name, ...score } (name)}<span>
                    {name}
                    <Score {...score} />
                  </span>{/each}
              </p>
            {/if}
          </li>
        {/each}
      </ul>
    </section>
  {/if}

  <section class="card stack">
    <h2>Access arrangements</h2>
    {#if data.arrangements}
      <p class="muted">
        They apply at once to unreleased work in every class. Released marks stay as they are.
      </p>
      <Form>
        <label class="choice">
          <input
            type="checkbox"
            name="isAlwaysMarkedByPerson"
            checked={data.arrangements.isAlwaysMarkedByPerson}
          />
          <span>
            Always marked by a person<small>
              No AI gives or suggests a mark. Unreleased AI marks go back to the queue.
            </small>
          </span>
        </label>
        {#if data.arrangements.criteria.length > 0}
          <fieldset>
            <legend>Exempt from</legend>
            <p class="muted small">
              The total is then out of the other criteria, and any grade is in proportion.
            </p>
            {#each data.arrangements.criteria as { key, names, isExempt } (key)}
              <label class="choice">
                <input type="checkbox" name="exempt[]" value={key} checked={isExempt} />{names.join(
                  ' or '
                )}
              </label>
            {/each}
          </fieldset>
        {/if}
        <button class="button primary">Save arrangements</button>
      </Form>
    {:else}
      <p class="muted">
        This account was made for another class, whose teacher keeps the arrangements. They apply in
        your class too. You can change them once the student has entered your class’s join code.
      </p>
    {/if}
  </section>
</Page>
