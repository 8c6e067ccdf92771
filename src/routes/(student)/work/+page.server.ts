import { onPage, pageOf } from '#lib/paging.ts';
import { listWork } from '#lib/server/work/my-work.ts';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, url }) => {
  const all = listWork(locals.user);
  const at = (stage: string) => all.filter((work) => work.stage === stage);
  const never = Number.MAX_SAFE_INTEGER;
  const past = all.filter(({ stage }) => stage === 'marked' || stage === 'closed');
  const paging = pageOf(url, past.length, 20);
  const shown = onPage(past, paging);
  return {
    due: at('due').sort((one, other) => +(one.dueAt ?? never) - +(other.dueAt ?? never)),
    handedIn: at('handed-in'),
    marked: shown.filter(({ stage }) => stage === 'marked'),
    closed: shown.filter(({ stage }) => stage === 'closed'),
    paging
  };
};
