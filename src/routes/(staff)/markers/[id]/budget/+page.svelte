<script lang="ts">
  import Form from '#lib/ui/Form.svelte';
  import BudgetFields from '../BudgetFields.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Form action="?/save" class="card stack">
  <h2>How much should it keep?</h2>
  <input type="hidden" name="appointmentId" value={data.appointmentId} />
  <BudgetFields taskKind={data.taskKind} criteria={data.criteria} budget={data.budget} />
  <p class="note">
    Saving judges it on today’s evidence, even if the figures stay the same. Work that it has
    already kept or referred stays as it is. If you allow fewer misses, the running check starts
    again with the next mark that it keeps.
  </p>
  <button class="button primary">Save the budget</button>
</Form>
