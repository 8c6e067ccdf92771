import { sum } from '../statistics';
import type { Task } from '../task';
import type { Span } from '../text/types';
import { copiedRun, givenRuns, quotedWords, type SetText } from './copied';
import { coverRuns, runsOf, spansOf, wordingOf, type Wording } from './runs';
import type { ReferralReason } from './types';

export interface ClassText<Id> {
  id: Id;
  text: string;
}

/** One response that shares passages with another. It cannot say who copied whom. */
export interface Copying<Id> {
  id: Id;
  /** The response with which it shares most. */
  otherId: Id;
  /** The share of its words that the other also has. */
  share: number;
  /** Names no one. Its spans lie in this response. */
  reason: ReferralReason;
  otherSpans: Span[];
}

/** A response is referred when it shares this many words and this share of itself, or a long passage. */
const enough = {
  essay: { words: 30, share: 0.25 },
  'short-answer': { words: 25, share: 0.8 }
};
const longPassage = 100;
/** Each run is followed to this many of its holders, which keeps the work linear. */
const holdersFollowed = 8;

/** A phrase that so many use was taught, such as a sentence starter or a definition. */
function isCommonplace(holders: number, texts: number): boolean {
  return holders > Math.max(6, texts / 4);
}

interface Prepared {
  wording: Wording;
  /** Its runs that are neither handed out nor quoted. */
  own: Set<number>;
}

type Compared = SetText & Pick<Task, 'kind'>;

function prepare(task: Compared, text: string): Prepared {
  const { prompt, source } = givenRuns(task);
  const wording = wordingOf(text);
  const quoted = quotedWords(text, wording);
  // Wrapping a whole response in quotation marks does not make it a quotation.
  const isExcused = sum(quoted) < 0.8 * quoted.length;
  const own = runsOf(wording, copiedRun).filter(
    (run, at) => !prompt.has(run) && !source.has(run) && !(isExcused && quoted[at])
  );
  return { wording, own: new Set(own) };
}

function likeliestOther(self: number, runs: number[], holders: Map<number, number[]>): number {
  const votes = new Map<number, number>();
  for (const run of runs) {
    for (const other of holders.get(run)?.slice(0, holdersFollowed) ?? []) {
      if (other !== self) votes.set(other, (votes.get(other) ?? 0) + 1);
    }
  }
  return [...votes].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

/** Copying among responses to one task, one for each student, in time near to linear in their words. */
export function findCopying<Id extends string | number>(
  task: Compared,
  responses: ClassText<Id>[]
): Copying<Id>[] {
  const sorted = responses.toSorted((first, second) => (first.id < second.id ? -1 : 1));
  const texts = sorted.map(({ text }) => prepare(task, text));
  const holders = new Map<number, number[]>();
  texts.forEach(({ own }, at) => {
    for (const run of own) {
      const known = holders.get(run);
      if (known) known.push(at);
      else holders.set(run, [at]);
    }
  });

  return texts.flatMap(({ wording, own }, at): Copying<Id> | [] => {
    const countOf = (run: number): number => holders.get(run)?.length ?? 0;
    const shared = [...own].filter((run) => countOf(run) > 1);
    // However many hand in the same essay, it is still a copy.
    const isWholesale = task.kind === 'essay' && shared.length > 0.8 * own.size;
    const telling = shared.filter(
      (run) => isWholesale || !isCommonplace(countOf(run), texts.length)
    );
    if (telling.length === 0) return [];

    const other = likeliestOther(at, telling, holders);
    const both = new Set(telling.filter((run) => texts[other].own.has(run)));
    const cover = (words: Wording): Uint8Array =>
      coverRuns(words, copiedRun, (run) => both.has(run));
    const covered = cover(wording);
    const words = sum(covered);
    const share = words / covered.length;
    const limit = enough[task.kind];
    if (words < longPassage && (words < limit.words || share < limit.share)) return [];

    const message = `${Math.round(share * 100)}% of it is word for word the same as a classmate's response.`;
    return {
      id: sorted[at].id,
      otherId: sorted[other].id,
      share,
      reason: { code: 'copied', message, spans: spansOf(wording, covered) },
      otherSpans: spansOf(texts[other].wording, cover(texts[other].wording))
    };
  });
}
