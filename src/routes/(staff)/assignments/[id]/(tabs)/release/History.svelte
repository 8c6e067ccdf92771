<script lang="ts">
  import type { PastRelease } from '#lib/server/marking/withdrawal.ts';
  import Field from '#lib/ui/Field.svelte';
  import FormDialog from '#lib/ui/FormDialog.svelte';
  import Time from '#lib/ui/Time.svelte';
  import { counted } from '#lib/wording.ts';

  let { releases }: { releases: PastRelease[] } = $props();
</script>

<section class="card stack tight">
  <h2>Releases so far</h2>
  <ul class="rows">
    {#each releases as { id, by, marks, appealed, releasedAt, withdrawnAt } (id)}
      <li class="row spread">
        <p>{by} released {counted(marks, 'mark')} on <Time at={releasedAt} /></p>
        {#if withdrawnAt}
          <span class="tag">Withdrawn on <Time at={withdrawnAt} /></span>
        {:else if appealed === marks}
          <span class="tag">Appealed, so it stands</span>
        {:else}
          <FormDialog
            label="Withdraw"
            title="Withdraw this release?"
            look="small"
            action="?/withdraw"
          >
            <input type="hidden" name="releaseId" value={id} />
            <p>
              {counted(marks - appealed, 'mark')} will be hidden again, and the students told that it
              was a mistake. They may already have looked. Your marking is kept, and the time to appeal
              starts afresh at the next release.
            </p>
            {#if appealed > 0}
              <p class="note warning">
                {counted(appealed, 'appealed mark')} will stay visible, so that no appeal is cut short
                or undone.
              </p>
            {/if}
            <Field label="What went wrong?" hint="For the department’s record. Name no student.">
              <input name="reason" required maxlength="500" />
            </Field>
            <button class="button danger">Withdraw {counted(marks - appealed, 'mark')}</button>
          </FormDialog>
        {/if}
      </li>
    {/each}
  </ul>
</section>
