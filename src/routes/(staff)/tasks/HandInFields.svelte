<script lang="ts">
  import { page } from '$app/state';
  import type { Assignment } from '#lib/server/db/schema/tasks.ts';
  import { toLocalInput } from '#lib/time.ts';
  import Field from '#lib/ui/Field.svelte';
  import Radios from '#lib/ui/Radios.svelte';

  let { dueAt, acceptsLateWork, advice }: Pick<Assignment, 'dueAt' | 'acceptsLateWork' | 'advice'> =
    $props();
  const { timeZone } = $derived(page.data);
  const modes = [
    { value: 'off', label: 'Off', hint: 'For tests.' },
    {
      value: 'advice',
      label: 'Advice only',
      hint: 'The three changes that would help a draft most.'
    },
    {
      value: 'forecast',
      label: 'Advice with forecast marks',
      hint: 'Forecasts need a marker in post.'
    }
  ];
</script>

<div class="row">
  <Field
    label="Due"
    hint="In the school’s time zone, {timeZone.replaceAll(
      '_',
      ' '
    )}. Leave it empty for no deadline."
  >
    <input type="datetime-local" name="dueAt" value={dueAt ? toLocalInput(dueAt, timeZone) : ''} />
  </Field>
</div>
<label class="choice">
  <input type="checkbox" name="acceptsLateWork" checked={acceptsLateWork} />
  <span>Accept late work<small>It is labelled late, and loses no marks.</small></span>
</label>
<Radios legend="Advice on drafts" name="advice" value={advice} options={modes} />
