<!-- @component A question with one answer to choose, each with a line that explains it. -->
<script lang="ts" generics="Value extends string">
  import type { HTMLFieldsetAttributes } from 'svelte/elements';

  interface Props extends HTMLFieldsetAttributes {
    legend: string;
    name: string;
    value: Value | null;
    options: readonly { value: Value; label: string; hint: string; disabled?: boolean }[];
    onpick?: (value: Value) => void;
  }

  let { legend, name, value, options, onpick, ...rest }: Props = $props();
</script>

<fieldset {...rest}>
  <legend>{legend}</legend>
  {#each options as option (option.value)}
    <label class="choice">
      <input
        type="radio"
        {name}
        value={option.value}
        checked={option.value === value}
        disabled={option.disabled}
        onchange={() => onpick?.(option.value)}
      />
      <span>{option.label}<small>{option.hint}</small></span>
    </label>
  {/each}
</fieldset>
