<!-- @component The paired interval on a difference in agreement, about a line where the two are level. -->
<script lang="ts">
  import { describeFigure, type Measured } from '#lib/scoring/agreement/figure.ts';
  import { scaleLinear } from 'd3';

  let { lead, first, second }: { lead: Measured; first: string; second: string } = $props();
  const reach = $derived(1.15 * Math.max(0.1, -lead.low, lead.high));
  const scale = $derived(scaleLinear([-reach, reach], [0, 100]));
  const x = (value: number): string => `${scale(value)}%`;
</script>

<figure class="stack tight">
  <svg aria-hidden="true">
    <line x2="100%" y1="22" y2="22" />
    <line class="level" x1="50%" x2="50%" y2="42" />
    <line class="interval" x1={x(lead.low)} x2={x(lead.high)} y1="22" y2="22" />
    <circle cx={x(lead.value)} cy="22" r="6" />
    <text y="58">← {second} is better</text>
    <text x="50%" y="58" text-anchor="middle">level</text>
    <text x="100%" y="58" text-anchor="end">{first} is better →</text>
  </svg>
  <figcaption class="muted small">
    {first}’s agreement less {second}’s is {describeFigure(lead)}, on the same {lead.n} responses. While
    the band crosses the middle line, the difference could be luck.
  </figcaption>
</figure>

<style>
  svg {
    width: 100%;
    max-width: 44rem;
    height: 4rem;
  }

  .level {
    stroke: var(--ink);
  }

  .interval {
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-opacity: 0.4;
    stroke-width: 8;
  }

  circle {
    fill: var(--accent);
  }
</style>
