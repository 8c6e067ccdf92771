import { setTimeout as wait } from 'node:timers/promises';
import { releaseDelay } from '../../src/lib/server/jobs/memory';
import { idleTimeout } from '../../src/lib/server/jobs/pool';
import { isBusy, until, type Finding, type Site } from './site';

/** It comes last, to find what the other parts leave behind. */
export async function memory(site: Site): Promise<Finding[]> {
  await until(() => !isBusy());
  await wait(idleTimeout + releaseDelay + 5000);
  return [
    ['Memory at the peak of all this', '1.5 GB', `${site.memory('VmHWM')} MB`],
    ['Memory at rest afterwards', '300 MB', `${site.memory('VmRSS')} MB`]
  ];
}
