import type { Scale } from '../scale';
import { mean } from '../statistics';
import type { Triple } from './agreement';
import type { Figure } from './figure';
import { estimate, fisher, type Estimator } from './interval';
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
  const correlationOf = (side: 1 | 2): Figure => {
    const terms = (triple: Triple): number[] => pairTerms([triple[0], triple[side]]);
    const statistic = (means: number[]): number => correlationFrom(means);
    return estimate(triples, { terms, statistic, transform: fisher }, imagined);
  };
  const excess: Estimator<Triple> = {
    terms: ([length, score, person]) =>
      pairTerms([length, score]).concat(pairTerms([length, person])),
    statistic: (means) => correlationFrom(means, 0) - correlationFrom(means, 5)
  };
  return {
    marker: correlationOf(1),
    person: correlationOf(2),
    excess: estimate(triples, excess, imagined)
  };
}
