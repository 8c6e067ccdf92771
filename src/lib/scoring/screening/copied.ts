import { sum } from '../statistics';
import type { Task } from '../task';
import { perObject } from '../text/remember';
import { coverRuns, runsOf, spansOf, wordingOf, type Wording } from './runs';
import type { ReferralReason } from './types';

/** People share shorter runs of words by chance. */
export const copiedRun = 6;

interface Given {
  prompt: Set<number>;
  /** The prompt's, the source's and the readings'. */
  all: Set<number>;
}

export type SetText = Pick<Task, 'prompt' | 'source'> & Partial<Pick<Task, 'readings'>>;

/** The runs of words that every student was handed. */
export const givenRuns: (task: SetText) => Given = perObject((task) => {
  const handedOut = [task.prompt, task.source, ...(task.readings ?? []).map(({ text }) => text)];
  const runs = handedOut.map((text) => [...runsOf(wordingOf(text), copiedRun)]);
  return { prompt: new Set(runs[0]), all: new Set(runs.flat()) };
});

const quotation = /["“][^"“”]{1,1500}["”]|(?<!\p{L})['‘](?:[^'‘’]|['’](?=\p{L})){1,1500}['’]/gu;

/** 1 for each word between quotation marks. */
export function quotedWords(text: string, { starts }: Wording): Uint8Array {
  const quoted = new Uint8Array(starts.length);
  let at = 0;
  for (const { index, 0: passage } of text.matchAll(quotation)) {
    for (; at < starts.length && starts[at] < index + passage.length; at++) {
      if (starts[at] > index) quoted[at] = 1;
    }
  }
  return quoted;
}

const copiedShare = { essay: 0.6, 'short-answer': 0.9 };
/** A short answer may rightly be one sentence lifted from the passage. */
const longestLiftedAnswer = 60;
/** Below this share of the student's own words, quotation marks no longer excuse an essay. */
const leastOwnShare = 0.1;

/** Restating the question takes fewer words than this, and a smaller share of an essay. */
const pastedPrompt = { words: 45, share: 0.15 };

function copiedFrom(what: string, wording: Wording, copied: Uint8Array): ReferralReason {
  return {
    code: 'copied',
    message: `${Math.round((100 * sum(copied)) / copied.length)}% of it is copied from the ${what}.`,
    spans: spansOf(wording, copied)
  };
}

export function findCopied(task: Task, text: string, wording: Wording): ReferralReason | undefined {
  const words = wording.hashes.length;
  const { prompt, all } = givenRuns(task);
  const given = coverRuns(wording, copiedRun, (run) => all.has(run));
  if (sum(given) <= pastedPrompt.share * words) return undefined;

  const quoted = quotedWords(text, wording);
  const hasOwnWords = sum(given) < (1 - leastOwnShare) * words;
  const unquoted = (covered: Uint8Array): Uint8Array =>
    hasOwnWords ? covered.map((isCovered, at) => isCovered & ~quoted[at]) : covered;
  const copied = unquoted(given);
  const fromPrompt = unquoted(coverRuns(wording, copiedRun, (run) => prompt.has(run)));
  const isPrompt = sum(fromPrompt) > sum(copied) / 2;
  if (sum(copied) >= copiedShare[task.kind] * words) {
    const isLifted = task.kind === 'short-answer' && !isPrompt && words <= longestLiftedAnswer;
    return isLifted ? undefined : copiedFrom(isPrompt ? 'prompt' : 'source', wording, copied);
  }
  const isPasted = sum(fromPrompt) >= Math.max(pastedPrompt.words, pastedPrompt.share * words);
  return task.kind === 'essay' && isPasted ? copiedFrom('prompt', wording, fromPrompt) : undefined;
}
