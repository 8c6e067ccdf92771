<script lang="ts" module>
  import type { Job } from '#lib/server/db/schema/records.ts';

  export function isWorking(job?: Pick<Job, 'state'>): boolean {
    return job?.state === 'queued' || job?.state === 'running';
  }
</script>

<!-- @component Shows a job's progress or failure, and reloads the page's data until the job ends. -->
<script lang="ts">
  import { refreshAll } from '$app/navigation';
  import { navigating } from '$app/state';

  import type { Snippet } from 'svelte';
  import Meter from './Meter.svelte';

  interface Props {
    job?: Pick<Job, 'state' | 'progress' | 'step' | 'error'>;
    /** Such as "Training candidates". */
    title: string;
    /** A form that cancels it. */
    children?: Snippet;
  }

  let { job, title, children }: Props = $props();
  const isBusy = $derived(isWorking(job));

  $effect(() => {
    if (!isBusy) return;
    let isReloading = false;
    const timer = setInterval(async () => {
      if (isReloading || navigating.to) return;
      isReloading = true;
      await refreshAll().finally(() => (isReloading = false));
    }, 800);
    return () => clearInterval(timer);
  });
</script>

{#if job && isBusy}
  <div class="card stack tight screen-only">
    <div class="row spread">
      <p role="status">
        <strong>{title}.</strong>
        <span class="muted">{job.step || 'Starting'}… You can leave this page.</span>
      </p>
      {@render children?.()}
    </div>
    <Meter share={job.progress} label={title} />
  </div>
{:else if job?.state === 'failed'}
  <p class="note danger" role="alert"><strong>{title} failed.</strong> {job.error}</p>
{/if}
