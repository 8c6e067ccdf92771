import type { Answer, Word } from '../../indices/answers/ideas';
import { joinHashes } from '../features/cutters';

/** Reports each term of an answer as a 32-bit hash, with the first and last tokens that it covers. */
export type AnswerCutter = (
  answer: Answer,
  report: (term: number, first: number, last: number) => void
) => void;

/** These keep terms of different sorts apart. */
const [denied, inRun, apart, inIdeaRun, nearby, inLetters] = [1, 2, 3, 4, 5, 6];
const [longestRun, wordReach, ideaReach, letterRun] = [3, 4, 5, 5];

/** An idea together with whether it is denied, so that "no light" is not "light". */
export function claimOf({ hash, stance }: Word): number {
  return stance === 'negated' || stance === 'unneeded' ? joinHashes(denied, hash) : hash;
}

export const claims: AnswerCutter = ({ ideas }, report) => {
  for (const idea of ideas) report(claimOf(idea), idea.token, idea.token);
};

function reportRuns(
  words: Word[],
  sort: number,
  shortest: number,
  report: Parameters<AnswerCutter>[1]
): void {
  for (let first = 0; first < words.length; first++) {
    let term = sort;
    for (let last = first; last < Math.min(first + longestRun, words.length); last++) {
      term = joinHashes(term, words[last].hash);
      if (last - first + 1 >= shortest) report(term, words[first].token, words[last].token);
    }
  }
}

/** Runs of up to three stems, and ordered pairs with a few words between, small words included. */
export const phrasing: AnswerCutter = ({ words }, report) => {
  reportRuns(words, inRun, 1, report);
  words.forEach(({ hash, token }, first) => {
    for (let last = first + 1; last <= first + wordReach && last < words.length; last++) {
      report(joinHashes(joinHashes(apart, hash), words[last].hash), token, words[last].token);
    }
  });
};

/** Runs of ideas, and pairs that stand near each other in a sentence in either order. */
export const ideaLinks: AnswerCutter = ({ ideas }, report) => {
  reportRuns(ideas, inIdeaRun, 2, report);
  ideas.forEach(({ hash, token, sentence }, first) => {
    for (let last = first + 1; last <= first + ideaReach && last < ideas.length; last++) {
      const other = ideas[last];
      if (other.sentence !== sentence || other.hash === hash) continue;
      const [low, high] = hash < other.hash ? [hash, other.hash] : [other.hash, hash];
      report(joinHashes(joinHashes(nearby, low), high), token, other.token);
    }
  });
};

/** Runs of letters that pay no heed to spaces, and so survive words split, joined or misspelt. */
export const letters: AnswerCutter = ({ words }, report) => {
  const codes: number[] = [];
  const tokens: number[] = [];
  for (const { written, token } of words) {
    for (let at = 0; at < written.length; at++) {
      codes.push(written.charCodeAt(at));
      tokens.push(token);
    }
  }
  for (let first = 0; first + letterRun <= codes.length; first++) {
    let term = inLetters;
    for (let at = first; at < first + letterRun; at++) term = joinHashes(term, codes[at]);
    report(term, tokens[first], tokens[first + letterRun - 1]);
  }
};
