<!-- @component A choice about the whole import, kept in the page's address under `name`. -->
<script lang="ts">
  import { choose } from './choose';

  interface Props {
    name: string;
    question: string;
    value: string | null;
    answers: { value: string; label: string; hint: string }[];
  }

  let { name, question, value, answers }: Props = $props();
</script>

<fieldset>
  <legend>{question}</legend>
  {#each answers as answer (answer.value)}
    <label class="choice">
      <input
        type="radio"
        {name}
        checked={answer.value === value}
        onchange={() => choose({ [name]: answer.value })}
      />
      <span>{answer.label}<small>{answer.hint}</small></span>
    </label>
  {/each}
</fieldset>
