import type { Scale } from '../scale';
import { mean } from '../statistics';
import type { Triple } from './agreement';
import type { Figure } from './figure';
import { estimate, fisher } from './interval';
import { correlationFrom, imagineDisagreements, pairsIn, pairTerms } from './moments';
import type { EvidenceRow } from './types';

/** Correlations with the logarithm of the number of words. */
export interface LengthDependence {
  marker: Figure;
  person: Figure;
  /** The marker's less the person's: above 0, it leans on length more than the person does. */
  excess: Figure;
}

export function measureLengthDependence(scale: Scale, rows: EvidenceRow[]): LengthDependence {
  const triples = rows.map((row): Triple => [Math.log1p(row.words), row.score, row.person]);
  const usual = mean(triples.map(([length]) => length));
  const imagined = imagineDisagreements(scale, pairsIn(rows)).map((pair): Triple => [
    usual,
    ...pair
  ]);
  const terms = ([length, score, person]: Triple): number[] => [
    ...pairTerms([length, score]),
    ...pairTerms([length, person])
  ];
  const marker = (means: number[]): number => correlationFrom(means, 0);
  const person = (means: number[]): number => correlationFrom(means, 5);
  const excess = (means: number[]): number => marker(means) - person(means);
  return {
    marker: estimate(triples, { terms, statistic: marker, transform: fisher }, imagined),
    person: estimate(triples, { terms, statistic: person, transform: fisher }, imagined),
    excess: estimate(triples, { terms, statistic: excess }, imagined)
  };
}
