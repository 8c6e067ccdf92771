import { sum } from '../statistics';
import type { Task } from '../task';
import { copiedRun, givenRuns, quotedWords, type SetText } from './copied';
import { runsOf, spansOf, wordingOf } from './runs';
import type { ReferralReason } from './types';

/** A response as classmates are compared with it. It is made once, and can be stored. */
export interface Fingerprint {
  id: number;
  /** From `quotelessRuns`. */
  runs: Int32Array;
}

/** One response that shares passages with another. It cannot say who copied whom. */
export interface Copying {
  id: number;
  /** The response with which it shares most. */
  otherId: number;
  /** 1 for each of its words that lies in a shared passage. */
  covered: Uint8Array;
}

/** A response is referred when it shares this many words and this share of itself, or a long passage. */
const enough = {
  essay: { words: 30, share: 0.25 },
  'short-answer': { words: 25, share: 0.8 }
};
const longPassage = 100;
/** Each run is followed to this many of its holders, which keeps the work linear. */
const holdersFollowed = 8;
const quotedRun = -1;

/** A phrase that so many use was taught, such as a sentence starter or a definition. */
function isCommonplace(holders: number, texts: number): boolean {
  return holders > Math.max(6, texts / 4);
}

/** A hash of the run that each word starts, with marked quotations blanked. */
export function quotelessRuns(text: string): Int32Array {
  const wording = wordingOf(text);
  const quoted = quotedWords(text, wording);
  // Wrapping a whole response in quotation marks does not make it a quotation.
  const isExcused = sum(quoted) < 0.8 * quoted.length;
  return runsOf(wording, copiedRun).map((run, at) => (isExcused && quoted[at] ? quotedRun : run));
}

/** The texts that hold each of the arrivals' own runs, and for each text the runs that it is listed under. */
function indexRuns(
  texts: Fingerprint[],
  arrivals: number,
  isOwn: (run: number) => boolean
): { holders: Map<number, number[]>; listed: number[][] } {
  const holders = new Map<number, number[]>();
  const listed = texts.map(({ runs }, at) => {
    const own: number[] = [];
    for (const run of runs) {
      const known = holders.get(run);
      if (known ? known.at(-1) === at : at >= arrivals || !isOwn(run)) continue;
      if (known) known.push(at);
      else holders.set(run, [at]);
      own.push(run);
    }
    return own;
  });
  return { holders, listed };
}

function likeliestOther(self: number, holdersOfRuns: number[][]): number {
  const votes = new Map<number, number>();
  for (const holders of holdersOfRuns) {
    for (const other of holders.slice(0, holdersFollowed)) {
      if (other !== self) votes.set(other, (votes.get(other) ?? 0) + 1);
    }
  }
  return [...votes].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

/**
 * The copying that involves new responses to a task, on both its sides. Earlier responses are looked up
 * in the new ones and never in each other, and the time is linear in the words of both.
 */
export function findCopying(
  task: SetText & Pick<Task, 'kind'>,
  arrivals: Fingerprint[],
  earlier: Fingerprint[] = []
): Copying[] {
  const texts = [arrivals, earlier].flatMap((some) => some.toSorted((a, b) => a.id - b.id));
  const given = givenRuns(task).all;
  const isOwn = (run: number): boolean => run !== quotedRun && !given.has(run);
  const { holders, listed } = indexRuns(texts, arrivals.length, isOwn);
  const holdersOf = (run: number): number[] => holders.get(run)!;
  const limit = enough[task.kind];

  return texts.flatMap(({ id, runs }, at): Copying | [] => {
    const shared = listed[at].filter((run) => holdersOf(run).length > 1);
    if (shared.length * copiedRun < limit.words) return [];
    // However many hand in the same essay, it is still a copy.
    const isWholesale =
      task.kind === 'essay' && shared.length > 0.8 * new Set(runs.filter(isOwn)).size;
    const telling = shared.filter(
      (run) => isWholesale || !isCommonplace(holdersOf(run).length, texts.length)
    );
    if (telling.length === 0) return [];

    const other = likeliestOther(at, telling.map(holdersOf));
    const theirs = new Set(listed[other]);
    const both = new Set(telling.filter((run) => theirs.has(run)));
    const covered = new Uint8Array(runs.length + copiedRun - 1);
    runs.forEach((run, first) => both.has(run) && covered.fill(1, first, first + copiedRun));
    const words = sum(covered);
    const isEnough = words >= limit.words && words >= limit.share * covered.length;
    return isEnough || words >= longPassage ? { id, otherId: texts[other].id, covered } : [];
  });
}

/** Names no one. */
export function describeCopying(text: string, { covered }: Copying): ReferralReason {
  const percentage = Math.round((100 * sum(covered)) / covered.length);
  return {
    code: 'copied',
    message: `${percentage}% of it is word for word the same as a classmate's response.`,
    spans: spansOf(wordingOf(text), covered)
  };
}
