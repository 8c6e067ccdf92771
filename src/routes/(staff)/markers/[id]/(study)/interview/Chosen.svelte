<!-- @component One response beside the marker's reasons, which point at their words. -->
<script lang="ts">
  import type { Interviews } from '#lib/server/markers/study.ts';
  import type { Highlight } from '#lib/ui/highlights.ts';
  import ReasonList from '#lib/ui/ReasonList.svelte';
  import ResponseText from '#lib/ui/ResponseText.svelte';
  import Score from '#lib/ui/Score.svelte';

  let { chosen, title }: { chosen: NonNullable<Interviews['chosen']>; title: string } = $props();
  let highlights = $state<Highlight[]>([]);
</script>

<section id="response" class="card stack">
  <div class="row spread">
    <h2>{title}</h2>
    <p class="row">
      <Score by="person" score={chosen.person} />
      <Score by="marker" score={chosen.scores[0]} />
      <a href="/responses/{chosen.id}">Open it at the desk</a>
    </p>
  </div>
  <div class="sides" style:--sides="minmax(0, 1fr) 22rem">
    <ResponseText text={chosen.text} {highlights} />
    <div class="stack tight">
      <h3>Its reasons</h3>
      <p class="muted small">Choose one to see the words behind it.</p>
      <ReasonList reasons={chosen.reasons} scale={chosen.scale} bind:highlights />
    </div>
  </div>
</section>
