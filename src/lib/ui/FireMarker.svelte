<!-- @component Fires a marker after saying what will happen, then opens its record in post. -->
<script lang="ts">
  import type { Post } from '#lib/server/db/schema/markers.ts';
  import { counted } from '#lib/wording.ts';
  import Field from './Field.svelte';
  import FormDialog from './FormDialog.svelte';

  interface Props {
    markerId: number;
    appointmentId: number;
    name: string;
    post: Post;
    /** How many of its marks stand, where that is known. */
    standing?: { unreleased: number; released: number };
  }

  let { markerId, appointmentId, name, post, standing }: Props = $props();
</script>

<FormDialog
  label="Fire"
  title="Fire {name}?"
  look="small danger"
  action="/markers/{markerId}/record?/fire"
>
  <input type="hidden" name="appointmentId" value={appointmentId} />
  <ul>
    <li>It stops at once, in every class that has this task.</li>
    {#if post === 'automarker'}
      <li>
        Its unreleased marks go back to people{standing
          ? `: ${counted(standing.unreleased, 'response')} to mark`
          : ''}.
      </li>
      <li>
        Its released marks{standing ? ` (${standing.released})` : ''} stay with students, and are listed
        for review.
      </li>
    {:else}
      <li>Marks that people gave or confirmed stay as they are.</li>
    {/if}
    <li>Nothing is deleted, and it can be hired again.</li>
  </ul>
  <Field label="Reason" hint="Kept in its record, where colleagues can read it.">
    <textarea name="reason" rows="2" maxlength="1000" required></textarea>
  </Field>
  <button class="button danger">Fire {name}</button>
</FormDialog>
