<script lang="ts">
  import type { Assignment } from '#lib/server/db/schema/tasks.ts';
  import Field from '#lib/ui/Field.svelte';
  import Radios from '#lib/ui/Radios.svelte';

  type Props = Pick<Assignment, 'doubleShare' | 'doubleResolution'> & { isFixed: boolean };

  let { doubleShare, doubleResolution, isFixed }: Props = $props();
  let percent = $derived(Math.round(100 * doubleShare));
  const resolutions = [
    {
      value: 'third',
      label: 'A third marker settles large differences',
      hint: 'Otherwise the first mark stands.'
    },
    { value: 'mean', label: 'Take the mean', hint: 'A score may fall between two levels.' },
    { value: 'sum', label: 'Add them together', hint: 'This doubles the scale, so it needs 100%.' }
  ];
</script>

<div class="row">
  <Field
    label="Marked twice (%)"
    hint={isFixed
      ? 'Fixed while marks are released, as it would alter them.'
      : 'Picked at random. Two people mark each, and neither sees the other’s mark. 0 turns it off.'}
  >
    <input
      type="number"
      name="doubleShare"
      min="0"
      max="100"
      required
      readonly={isFixed}
      bind:value={percent}
    />
  </Field>
</div>
{#if isFixed || !percent}
  <input type="hidden" name="doubleResolution" value={isFixed ? doubleResolution : 'third'} />
{/if}
{#if percent}
  <Radios
    legend="How two marks become one"
    name="doubleResolution"
    value={doubleResolution}
    options={resolutions}
    disabled={isFixed}
  />
{/if}
