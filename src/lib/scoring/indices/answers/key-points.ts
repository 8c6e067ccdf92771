import { sum } from '../../statistics';
import type { Task } from '../../task';
import { perObject } from '../../text/remember';
import type { ParsedText, Span } from '../../text/types';
import { compareClaims, isBareName, type Match } from './contradiction';
import { drawKeyPoints } from './draw-key-points';
import { ideasIn, readAnswer, splitBy, type Word } from './ideas';
import type { KeyPointFinding } from './key-point-types';
import { subjectOf } from './subject';
import { coverageOf, matchClause, wordingOf, type Wording } from './wordings';

interface KeyPoint {
  text: string;
  own: Wording;
  /** Sentences of the model answers that make the same point in other words. */
  others: Wording[];
}

type Finding = Omit<KeyPointFinding, 'point'>;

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

/** Another wording may hold more or less than the point, so it earns a little less. */
const forOtherWording = 0.8;

/** The point that a sentence makes, if it is plainly one of them, or else -1. */
function pointMadeBy(sentence: Word[], points: Wording[]): number {
  const coverages = points.map((point) => coverageOf(point, [matchClause(point, sentence)]));
  const [best = 0, next = 0] = coverages.toSorted((first, second) => second - first);
  return best >= enoughForPart && best >= 1.5 * next ? coverages.indexOf(best) : -1;
}

const preparePoints = perObject((task: Task): KeyPoint[] => {
  const subject = subjectOf(task);
  const listed = task.keyPoints.filter((point) => point.trim() !== '');
  const texts = listed.length > 0 ? listed : drawKeyPoints(task);
  const ideas = texts.map((text) => ideasIn(subject, text));
  const wordings = ideas.map((own) => wordingOf(task, own, ideas));
  const points = texts.map((text, at): KeyPoint => ({ text, own: wordings[at], others: [] }));
  // Points that were drawn are these sentences already.
  for (const answer of listed.length > 0 ? task.modelAnswers : []) {
    for (const sentence of splitBy(ideasIn(subject, answer), 'sentence')) {
      points[pointMadeBy(sentence, wordings)]?.others.push(wordingOf(task, sentence, ideas));
    }
  }
  return points;
});

/** The teacher's key points, or if she has listed none, those drawn from the guide and model answers. */
export function keyPointsOf(task: Task): string[] {
  return preparePoints(task).map(({ text }) => text);
}

/** How much of the point the answer's clauses make and reverse, and which of them reverse it. */
function weighClaims({ ideas, weights, pivots }: Wording, matches: Match[][]): Verdict {
  const verdict: Verdict = { made: 0, reversed: 0, reversing: [] };
  let isOtherCase = false;
  for (const pivot of pivots) {
    const weight = sum(weights.filter((_, at) => ideas[at].clause === pivot.clause));
    if (weight < leastClaim) continue;
    const claims = matches.map((clause) =>
      compareClaims(
        pivot,
        clause.filter(({ idea }) => idea.clause === pivot.clause),
        pivots.length === 1
      )
    );
    // What holds on a condition is not denied by an answer that speaks of some other case.
    if (pivot.isCondition && !claims.includes(1)) isOtherCase = true;
    if (claims.includes(1)) verdict.made += weight;
    else if (claims.includes(-1)) {
      verdict.reversed += weight;
      verdict.reversing.push(claims.indexOf(-1));
    }
  }
  return isOtherCase ? { ...verdict, reversed: 0, reversing: [] } : verdict;
}

function findWording(wording: Wording, clauses: Word[][], spans: Span[]): Finding {
  const matches = clauses.map((clause) => matchClause(wording, clause));
  let [first, coverage] = [0, 0];
  for (let at = 0; at < matches.length; at++) {
    const reached = coverageOf(wording, matches.slice(at, at + clausesInReach));
    if (reached > coverage) [first, coverage] = [at, reached];
  }
  if (coverage < enoughForPart) return { status: 'missing', coverage, spans: [] };

  const reach = matches.slice(first, first + clausesInReach);
  const { made, reversed, reversing } = weighClaims(wording, reach);
  const spansOf = (places: number[]): Span[] => places.map((at) => spans[first + at]);
  if (reversed > 2 * made) {
    const places = [...new Set(reversing)].filter((at) => !isBareName(clauses[first + at])).sort();
    return {
      status: places.length > 0 ? 'contradicted' : 'missing',
      coverage: 0,
      spans: spansOf(places)
    };
  }
  const shares = reach.map((clause) => coverageOf(wording, [clause]));
  const telling = [...reach.keys()].filter((at) => shares[at] >= Math.max(...shares) / 2);
  return {
    status: reversed > 0 || coverage < enoughToFind ? 'partly' : 'found',
    coverage: Math.max(coverage - reversed, 0),
    spans: spansOf(telling)
  };
}

function findPoint(
  { text, own, others }: KeyPoint,
  clauses: Word[][],
  spans: Span[]
): KeyPointFinding {
  let best = findWording(own, clauses, spans);
  if (best.status === 'contradicted') return { point: text, ...best };
  for (const wording of others) {
    const other = findWording(wording, clauses, spans);
    const coverage = forOtherWording * other.coverage;
    const isBetter =
      other.status === 'found' && coverage >= enoughToFind && coverage > best.coverage;
    if (isBetter) best = { ...other, coverage };
  }
  return { point: text, ...best };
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
