import type { EvidenceRow } from '../../../src/lib/scoring/agreement/types';
import { randomNormal, type Random } from '../../../src/lib/scoring/random';
import { nearestLevel } from '../../../src/lib/scoring/scale';
import { criterionSchema } from '../../../src/lib/scoring/task';

export const criterion = criterionSchema.parse({ key: 'ideas', name: 'Ideas', min: 0, max: 6 });
export const task = { kind: 'essay' as const, criteria: [criterion] };

export function rowsOf(person: number[], score: number[]): EvidenceRow[] {
  return person.map((mark, at) => ({
    id: `r${at}`,
    person: mark,
    score: score[at],
    raw: score[at],
    doubt: 0.05,
    words: 100 + at
  }));
}

/** Two people and a marker, who each see a response's true worth through their own noise. */
export function simulate(n: number, random: Random, { noise = 0.4, people = 0.4, bias = 0 } = {}) {
  return Array.from({ length: n }, (_, at): EvidenceRow => {
    const worth = 3 + 1.2 * randomNormal(random);
    const see = (blur: number) => nearestLevel(criterion, worth + blur * randomNormal(random));
    const raw = worth + bias + noise * randomNormal(random);
    return {
      id: `r${at}`,
      person: see(people),
      secondPerson: see(people),
      score: nearestLevel(criterion, raw),
      raw,
      doubt: 0.05,
      words: Math.exp(4 + 0.3 * worth + 0.3 * randomNormal(random))
    };
  });
}

export function markedOnce(rows: EvidenceRow[]): EvidenceRow[] {
  return rows.map(({ secondPerson, ...row }) => row);
}
