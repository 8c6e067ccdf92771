import { defaultBudget, isKept } from '../../src/lib/scoring/agreement/budget';
import { isMiss } from '../../src/lib/scoring/agreement/miss';
import { assess } from '../../src/lib/scoring/models/assess';
import { trainRecommended } from '../../src/lib/scoring/models/train';
import { mean } from '../../src/lib/scoring/statistics';
import { splitByFold, type Corpus } from '../corpora';
import { chooseParts, percent, printTable, type Suite } from '../suite';

interface Result {
  name: string;
  allMisses: number;
  kept: number;
  /** Kept, and not referred for its text either. */
  automarked: number;
  keptMisses: number;
}

async function measure(corpus: Corpus): Promise<Result[]> {
  const { task, name } = corpus;
  const { train, test } = splitByFold(corpus, 0, 'test');
  const { marker } = await trainRecommended(task, train);
  const assessments = test.map(({ analysis }) => assess(marker, analysis));
  return task.criteria.map((criterion) => {
    const { key } = criterion;
    const rows = assessments.map(({ predictions, referrals }, at) => ({
      isMissed: isMiss(task.kind, criterion, test[at].scores[key], predictions[key].score),
      isSure: isKept(marker.criteria[key], predictions[key].doubt),
      isReferred: referrals.length > 0
    }));
    const kept = rows.filter(({ isSure }) => isSure);
    return {
      name: task.criteria.length > 1 ? `${name} ${key}` : name,
      allMisses: rows.filter(({ isMissed }) => isMissed).length / rows.length,
      kept: kept.length / rows.length,
      automarked: kept.filter(({ isReferred }) => !isReferred).length / rows.length,
      keptMisses: kept.filter(({ isMissed }) => isMissed).length / Math.max(kept.length, 1)
    };
  });
}

export const run: Suite = async (corpora, parts) => {
  const groups = { essays: ['asap-aes/set7'], 'short-answers': corpora.list('asap-sas') };
  const wants = chooseParts(parts, Object.keys(groups));
  for (const [part, names] of Object.entries(groups)) {
    if (!wants(part)) continue;
    const results: Result[] = [];
    for (const name of names) results.push(...(await measure(corpora.load(name))));
    const held = results.filter(({ keptMisses }) => keptMisses <= defaultBudget.misses).length;
    const shares = (rows: Result[]): string[] =>
      (['allMisses', 'kept', 'automarked'] as const).map((share) =>
        percent(mean(rows.map((row) => row[share])))
      );
    printTable(
      `The default budget on ${part}`,
      ['Criterion', 'Misses, all marks', 'Kept', 'Kept after screening', 'Misses, kept marks'],
      [
        ...results.map((result) => [
          result.name,
          ...shares([result]),
          result.kept > 0 ? percent(result.keptMisses) : 'none kept'
        ]),
        ['Mean', ...shares(results), `held for ${held} of ${results.length}`]
      ]
    );
  }
};
