import type { Task } from '../../task';
import { perObject } from '../../text/remember';
import { ideasIn } from './ideas';
import { subjectOf } from './subject';

/** "Accept", unless it is "do not accept", to the end of its sentence. */
const allowance = /(?<!(?:not|n['’]t|never)\s+)\b(?:accept|allow)\b([^.\n]+)/gi;
const refusal = /\b(?:not|never|reject|ignore)\b.*/i;
/** "'food' or 'sugar' for glucose": some wordings, and then the term that they stand for. */
const standIn = /(.+?)\s(?:for|in place of|instead of)\s([^,;]+?)(?:[,;]|\sand\s|$)/gi;
/** Anything longer is a whole answer or a rule, and not another name for a term. */
const mostIdeas = 2;

/**
 * For the stem of a term, the stems that the guide takes in its place, as in "Accept 'sugar' for
 * glucose". A term of two words goes by its last.
 */
export const acceptedFor: (task: Task) => Map<string, Set<string>> = perObject((task) => {
  const headOf = (wording: string): string[] => {
    const ideas = ideasIn(subjectOf(task), wording.replace(/['"‘’“”]/g, ' '));
    return ideas.length <= mostIdeas ? ideas.slice(-1).map(({ stem }) => stem) : [];
  };
  const accepted = new Map<string, Set<string>>();
  for (const [, list] of task.guide.matchAll(allowance)) {
    for (const [, wordings, term] of list.slice(0, 500).replace(refusal, '').matchAll(standIn)) {
      const stems = wordings.split(/[,/]|\s(?:or|and)\s/).flatMap(headOf);
      for (const stem of headOf(term)) {
        accepted.set(stem, new Set([...(accepted.get(stem) ?? []), ...stems]));
      }
    }
  }
  return accepted;
});
