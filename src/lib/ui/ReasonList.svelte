<!-- @component
  Why a marker gave one criterion its mark: the skills that moved it, and the sum that gives the level.
  Choosing a reason shows what was measured, and sets `highlights` to its words.
-->
<script lang="ts">
  import type { Reason, Reasons } from '#lib/scoring/feedback/types.ts';
  import { levelsOf, type Scale } from '#lib/scoring/scale.ts';
  import { scaleLinear } from 'd3';
  import { formatChange } from './charts/amounts';
  import { toned, type Highlight } from './highlights';

  interface Props {
    reasons: Reasons;
    scale: Scale;
    highlights?: Highlight[];
    /** How many skills are shown before the rest are folded into one line. */
    most?: number;
  }

  let { reasons, scale, highlights = $bindable([]), most = 4 }: Props = $props();
  let chosen = $state.raw<{ reason: Reason; first?: string }>();

  const shown = $derived(
    reasons.skills.slice(0, most).filter(({ amount }) => Math.abs(amount) >= 0.005)
  );
  const rest = $derived(
    shown.reduce((left, { amount }) => left - amount, reasons.raw - reasons.base)
  );
  const width = $derived(
    scaleLinear(
      [0, Math.max(scale.step / 2, ...shown.map(({ amount }) => Math.abs(amount)))],
      [0, 50]
    )
  );
  const level = $derived(reasons.cutPoints.filter((cut) => reasons.raw >= cut).length);
  const band = $derived.by(() => {
    const [from, to] = [reasons.cutPoints[level - 1], reasons.cutPoints[level]].map((cut) =>
      cut?.toFixed(2)
    );
    if (from && to) return `From ${from} up to ${to}`;
    return from ? `${from} or more` : `Under ${to}`;
  });

  // Another list on the page may have set the highlights since.
  const isChosen = (reason: Reason): boolean =>
    chosen?.reason === reason && chosen.first === JSON.stringify(highlights[0]);

  function choose(reason: Reason): void {
    const wasChosen = isChosen(reason);
    highlights = wasChosen ? [] : toned(reason.spans, reason.amount < 0 ? 'hurts' : 'helps');
    chosen = wasChosen ? undefined : { reason, first: JSON.stringify(highlights[0]) };
  }
</script>

<div class="stack tight">
  <p class="line muted small">
    <span>A typical response starts at</span><b>{reasons.base.toFixed(2)}</b>
  </p>
  {#each shown as { skill, amount, reasons: causes } (skill)}
    <div>
      <p class="line">
        <strong>{skill}</strong>
        <span class="track" aria-hidden="true">
          <span class={{ hurts: amount < 0 }} style:width="{width(Math.abs(amount))}%"></span>
        </span>
        <b>{formatChange(amount)}</b>
      </p>
      <ul class="small">
        {#each causes.slice(0, 2) as reason, at (at)}
          <li>
            <span class={['sign', { hurts: reason.amount < 0 }]}>
              {reason.amount < 0 ? '−' : '+'}
            </span>
            <span>
              <button type="button" aria-pressed={isChosen(reason)} onclick={() => choose(reason)}>
                {reason.label}
              </button>
              {#if isChosen(reason)}<span class="muted detail">{reason.detail}</span>{/if}
            </span>
          </li>
        {/each}
      </ul>
    </div>
  {/each}
  <p class="line muted small"><span>Everything else</span><b>{formatChange(rest)}</b></p>
  <p class="line sum small">
    <span>{band} earns a {levelsOf(scale)[level]}</span><b>{reasons.raw.toFixed(2)}</b>
  </p>
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }

  .line > :first-child {
    flex: 1;
  }

  b {
    min-width: 2.9rem;
    font-weight: 500;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .sum {
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }

  .track {
    position: relative;
    width: 6rem;
    height: 0.9rem;
    background: linear-gradient(var(--control-line) 0 0) center / 1px 100% no-repeat;
  }

  .track span {
    position: absolute;
    inset: 0.2rem auto 0.2rem 50%;
    border-radius: 2px;
    background: var(--accent);
  }

  .track .hurts {
    inset-inline: auto 50%;
    background: var(--warning);
  }

  ul {
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: start;
    gap: 0.4rem;
  }

  .detail {
    display: block;
  }

  .sign {
    color: var(--accent);
    font-weight: 700;
    line-height: 1.5rem;
  }

  .sign.hurts {
    color: var(--warning);
  }

  button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
    cursor: pointer;
  }

  button[aria-pressed='true'] {
    background: var(--sunken);
    text-decoration-style: solid;
  }
</style>
