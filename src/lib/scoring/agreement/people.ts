import type { Scale } from '../scale';
import {
  measureAgreement,
  measureKappa,
  measureKappaLead,
  type Agreement,
  type Triple
} from './agreement';
import { fewestForFigure, type Figure } from './figure';
import { estimate, type Estimator } from './interval';
import { imagineDisagreements, type Pair } from './moments';
import type { EvidenceRow } from './types';

/** What the responses that were marked twice show. Both sides are set against the first person. */
export interface PeopleAgreement {
  /** The second person with the first. */
  own: Agreement;
  /** The marker's kappa on those same responses. */
  markerKappa: Figure;
  /** The marker's kappa less the second person's. */
  lead: Figure;
  /** The share of the variance in true scores that the marker accounts for. */
  prmse: Figure;
}

type Scored = Pick<EvidenceRow, 'person' | 'secondPerson' | 'score'>;

/** RSMTool's formula for any share of double marks: each response counts once per person. */
const prmseEstimator: Estimator<Scored> = {
  terms: ({ person, secondPerson, score }) => {
    const marks = secondPerson === undefined ? 1 : 2;
    const other = secondPerson ?? person;
    const average = (person + other) / 2;
    const error = marks * (average - score) ** 2;
    return [marks - 1, (person - other) ** 2, marks * average, marks * average ** 2, error];
  },
  statistic: ([doubles, gap, total, totalSquare, error], n) => {
    const marks = 1 + doubles;
    const noise = gap / (2 * doubles);
    const trueError = (error - noise) / marks;
    const scatter = n * (totalSquare - total ** 2 / marks) - (n - 1) * noise;
    const trueVariance = scatter / (n * marks - (1 + 3 * doubles) / marks);
    return trueVariance > 1e-9 ? 1 - trueError / trueVariance : NaN;
  }
};

/** Null when nothing was marked twice. */
export function measurePeople(scale: Scale, rows: Scored[]): PeopleAgreement | null {
  const triples = rows.flatMap(({ person, score, secondPerson }): Triple[] =>
    secondPerson === undefined ? [] : [[person, score, secondPerson]]
  );
  if (triples.length === 0) return null;

  const withMarker = triples.map(([person, score]): Pair => [person, score]);
  const withColleague = triples.map(([person, , second]): Pair => [person, second]);
  const [[low, high]] = imagineDisagreements(scale, withMarker);
  const imagined = [
    { person: low, secondPerson: high, score: low },
    { person: low, secondPerson: low, score: high }
  ];
  return {
    own: measureAgreement(scale, withColleague),
    markerKappa: measureKappa(scale, withMarker),
    lead: measureKappaLead(scale, triples),
    prmse:
      triples.length < fewestForFigure
        ? { status: 'too-few', n: triples.length }
        : estimate(rows, prmseEstimator, imagined)
  };
}

export interface TeacherMark {
  responseId: string;
  teacherId: string;
  score: number;
}

/**
 * Each teacher against colleagues, from blind marks on one scale, oldest first. A response counts
 * once for each teacher, against the first colleague to mark it. A teacher's later marks on it do not count.
 */
export function compareTeachers(
  scale: Scale,
  marks: TeacherMark[]
): (Agreement & { teacherId: string })[] {
  const byResponse = new Map<string, Map<string, number>>();
  for (const { responseId, teacherId, score } of marks) {
    byResponse.getOrInsert(responseId, new Map()).getOrInsert(teacherId, score);
  }
  const byTeacher = new Map<string, Pair[]>();
  for (const scores of byResponse.values()) {
    if (scores.size < 2) continue;
    const [first, second] = scores.values();
    [...scores].forEach(([teacherId, score], at) => {
      byTeacher.getOrInsert(teacherId, []).push([at === 0 ? second : first, score]);
    });
  }
  return [...byTeacher].map(([teacherId, pairs]) => ({
    teacherId,
    ...measureAgreement(scale, pairs)
  }));
}
