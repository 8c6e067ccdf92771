import { sum } from '../../statistics';
import type { Task } from '../../task';
import type { ParsedText, Span } from '../../text/types';
import { compareClaims, pivotsOf, type Match } from './contradiction';
import { drawKeyPoints } from './draw-key-points';
import { ideasIn, readAnswer, splitBy, type Word } from './ideas';
import type { KeyPointFinding } from './key-point-types';
import { comparer } from './likeness';
import { worthOf } from './overlap';
import { perObject } from './per-object';
import { subjectOf } from './subject';

interface KeyPoint {
  text: string;
  ideas: Word[];
  /** For each idea, its share of the point. */
  weights: number[];
  pivots: Word[];
  compare: (word: Word) => Float32Array;
}

interface Verdict {
  made: number;
  reversed: number;
  reversing: number[];
}

/** A clause with less of the point's weight than this is too slight to contradict. */
const leastClaim = 0.2;
/** How many clauses in a row may together make one point. */
const clausesInReach = 4;
const [enoughToFind, enoughForPart] = [0.45, 0.28];

const preparePoints = perObject((task: Task): KeyPoint[] => {
  const subject = subjectOf(task);
  const listed = task.keyPoints.filter((point) => point.trim() !== '');
  const points = (listed.length > 0 ? listed : drawKeyPoints(task)).map((text) => ({
    text,
    ideas: ideasIn(subject, text)
  }));
  const holds = (ideas: Word[], { stem }: Word): number =>
    ideas.filter((idea) => idea.stem === stem).length;

  return points.map(({ text, ideas }) => {
    const weights = ideas.map((idea) => {
      const sharers = points.filter((point) => holds(point.ideas, idea) > 0).length;
      return worthOf(task, idea) / holds(ideas, idea) / Math.sqrt(sharers);
    });
    const total = sum(weights);
    return {
      text,
      ideas,
      weights: weights.map((weight) => weight / total),
      pivots: pivotsOf(ideas),
      compare: comparer(ideas)
    };
  });
});

/** The teacher's key points, or if she has listed none, those drawn from the guide and model answers. */
export function keyPointsOf(task: Task): string[] {
  return preparePoints(task).map(({ text }) => text);
}

function matchClause({ ideas, compare }: KeyPoint, clause: Word[]): Match[] {
  const matches: Match[] = ideas.map((idea) => ({ idea, likeness: 0 }));
  for (const word of clause) {
    const likenesses = compare(word);
    // A word that is itself in the point, as both "high" and "low" may be, opposes none of it.
    const isOwn = likenesses.includes(1);
    for (let at = 0; at < matches.length; at++) {
      const [match, likeness] = [matches[at], likenesses[at]];
      if (likeness === 0 || (isOwn && likeness < 1)) continue;
      const gain = Math.abs(likeness) - Math.abs(match.likeness);
      const isBetterPlaced = gain === 0 && likeness > 0 && word.side === match.idea.side;
      if (gain > 0 || isBetterPlaced) Object.assign(match, { word, likeness });
    }
  }
  return matches;
}

/** How much of the point the answer's clauses make and reverse, and which of them reverse it. */
function weighClaims({ ideas, weights, pivots }: KeyPoint, matches: Match[][]): Verdict {
  const verdict: Verdict = { made: 0, reversed: 0, reversing: [] };
  for (const pivot of pivots) {
    const weight = sum(weights.filter((_, at) => ideas[at].clause === pivot.clause));
    if (weight < leastClaim) continue;
    const claims = matches.map((clause) =>
      compareClaims(
        pivot,
        clause.filter(({ idea }) => idea.clause === pivot.clause)
      )
    );
    if (claims.includes(1)) verdict.made += weight;
    else if (claims.includes(-1)) {
      verdict.reversed += weight;
      verdict.reversing.push(claims.indexOf(-1));
    }
  }
  return verdict;
}

function coverageOf({ weights }: KeyPoint, matches: Match[][]): number {
  let coverage = 0;
  weights.forEach((weight, idea) => {
    let best = 0;
    for (const clause of matches) best = Math.max(best, Math.abs(clause[idea].likeness));
    coverage += weight * best;
  });
  return Math.min(coverage, 1);
}

function findPoint(point: KeyPoint, clauses: Word[][], spans: Span[]): KeyPointFinding {
  const matches = clauses.map((clause) => matchClause(point, clause));
  let [first, coverage] = [0, 0];
  for (let at = 0; at < matches.length; at++) {
    const reached = coverageOf(point, matches.slice(at, at + clausesInReach));
    if (reached > coverage) [first, coverage] = [at, reached];
  }
  if (coverage < enoughForPart)
    return { point: point.text, status: 'missing', coverage, spans: [] };

  const reach = matches.slice(first, first + clausesInReach);
  const { made, reversed, reversing } = weighClaims(point, reach);
  const spansOf = (places: number[]): Span[] => places.map((at) => spans[first + at]);
  if (reversed > made) {
    const places = [...new Set(reversing)].sort();
    return { point: point.text, status: 'contradicted', coverage: 0, spans: spansOf(places) };
  }
  const shares = reach.map((clause) => coverageOf(point, [clause]));
  const telling = [...reach.keys()].filter((at) => shares[at] >= Math.max(...shares) / 2);
  return {
    point: point.text,
    status: reversed > 0 || coverage < enoughToFind ? 'partly' : 'found',
    coverage: Math.max(coverage - reversed, 0),
    spans: spansOf(telling)
  };
}

const finderFor = perObject((task: Task) =>
  perObject((text: ParsedText): KeyPointFinding[] => {
    const { words, ideas } = readAnswer(subjectOf(task), text);
    const whole = new Map(
      splitBy(words, 'clause').map((clause) => [
        clause[0].clause,
        { start: clause[0].start, end: clause[clause.length - 1].end }
      ])
    );
    const clauses = splitBy(ideas, 'clause');
    const spans = clauses.map(([{ clause }]) => whole.get(clause)!);
    return preparePoints(task).map((point) => findPoint(point, clauses, spans));
  })
);

/** How an answer stands to each key point, in their order. Empty when the task suggests none. */
export function findKeyPoints(task: Task, text: ParsedText): KeyPointFinding[] {
  return finderFor(task)(text);
}
