<script lang="ts">
  import type { Person } from '#lib/server/accounts/school.ts';
  import type { User } from '#lib/server/db/schema/accounts.ts';
  import Field from '#lib/ui/Field.svelte';
  import SelectField from '#lib/ui/SelectField.svelte';
  import { roleLabels } from '#lib/wording.ts';

  interface Props {
    departments: Person[];
    position: Pick<User, 'role' | 'departmentId' | 'isAdministrator'>;
  }

  let { departments, position }: Props = $props();
</script>

<div class="columns" style:--column="12rem">
  <Field label="Role">
    <select name="role" value={position.role}>
      <option value="teacher">{roleLabels.teacher}</option>
      <option value="head">{roleLabels.head}</option>
    </select>
  </Field>
  <SelectField
    label="Department"
    name="departmentId"
    options={departments}
    value={position.departmentId}
  />
</div>
<label class="choice">
  <input type="checkbox" name="isAdministrator" checked={position.isAdministrator} />
  <span>
    Administrator <small>Manages every account, and can download all of the school’s data.</small>
  </span>
</label>
