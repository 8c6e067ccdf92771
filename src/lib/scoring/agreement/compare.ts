import type { Scale } from '../scale';
import { measureKappaLead, type Triple } from './agreement';
import type { Figure } from './figure';
import type { EvidenceRow } from './types';

type Scored = Pick<EvidenceRow, 'id' | 'person' | 'score'>;

/** Two markers on the responses for which both have evidence. */
export interface Comparison {
  n: number;
  /** The first marker's kappa less the second's. */
  lead: Figure;
  verdict: 'first' | 'second' | 'too-close' | 'too-few';
  /** Where their scores differ, widest gap first. */
  differences: { id: string; person: number; first: number; second: number }[];
  /** How often each was nearer to the person. */
  nearer: { first: number; second: number };
}

function verdictOf(lead: Figure): Comparison['verdict'] {
  if (lead.status !== 'measured') return lead.status === 'too-few' ? 'too-few' : 'too-close';
  if (lead.low > 0) return 'first';
  return lead.high < 0 ? 'second' : 'too-close';
}

function sharedRows(first: Scored[], second: Scored[]): Comparison['differences'] {
  const secondScores = new Map(second.map(({ id, score }) => [id, score]));
  return first.flatMap(({ id, person, score }) => {
    const other = secondScores.get(id);
    return other === undefined ? [] : { id, person, first: score, second: other };
  });
}

function leadOn(scale: Scale, shared: Comparison['differences']): Figure {
  const triples = shared.map(({ person, first, second }): Triple => [person, first, second]);
  return measureKappaLead(scale, triples);
}

/** The first marker's kappa less the second's, on the responses for which both have evidence. */
export function measureLead(scale: Scale, first: Scored[], second: Scored[]): Figure {
  return leadOn(scale, sharedRows(first, second));
}

export function compareMarkers(scale: Scale, first: Scored[], second: Scored[]): Comparison {
  const shared = sharedRows(first, second);
  const lead = leadOn(scale, shared);
  const differences = shared
    .filter((row) => row.first !== row.second)
    .sort((one, other) => Math.abs(other.first - other.second) - Math.abs(one.first - one.second));
  const advantages = differences.map(
    (row) => Math.abs(row.second - row.person) - Math.abs(row.first - row.person)
  );
  const nearer = {
    first: advantages.filter((advantage) => advantage > 1e-9).length,
    second: advantages.filter((advantage) => advantage < -1e-9).length
  };
  return { n: shared.length, lead, verdict: verdictOf(lead), differences, nearer };
}

export function describeComparison(
  { n, verdict, differences, nearer }: Comparison,
  firstName: string,
  secondName: string
): string {
  if (verdict === 'too-few') return 'There are too few marks to say which is better.';
  if (differences.length === 0) return `Too close to call: they gave the same mark on all ${n}.`;
  const opening =
    verdict === 'too-close'
      ? 'Too close to call.'
      : `${verdict === 'first' ? firstName : secondName} agrees with you more closely.`;
  return `${opening} They differ on ${differences.length} of ${n}: ${firstName} was nearer to your mark on ${nearer.first}, and ${secondName} on ${nearer.second}.`;
}
