<!-- @component The field in which a person chooses a password, and can check what they typed. -->
<script lang="ts">
  import Field from './Field.svelte';

  let { label = 'Password' }: { label?: string } = $props();
  let isShown = $state(false);
</script>

<div class="stack tight">
  <Field {label} hint="At least 10 characters. Three unrelated words make a good one.">
    <input
      name="password"
      type={isShown ? 'text' : 'password'}
      autocomplete="new-password"
      spellcheck="false"
      minlength="10"
      required
    />
  </Field>
  <label class="choice"><input type="checkbox" bind:checked={isShown} />Show what I typed</label>
</div>
