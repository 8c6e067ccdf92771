import { counted } from '../../wording';
import type { Trustworthiness } from '../explain/types';
import { hirableKinds, type MarkerKind } from '../models/types';
import type { Criterion } from '../task';
import { measureKappa } from './agreement';
import { measureLead } from './compare';
import { fewestForFigure, type Measured } from './figure';
import { hiringBar, trustworthinessScore } from './hiring-bar';
import { pairsIn } from './moments';
import type { Evidence, EvidenceRow } from './types';

/** A marker on the candidates page. Yardsticks and outside markers are never recommended. */
export interface Contender<Id = string> {
  id: Id;
  kind: MarkerKind | 'outside';
  evidence: Evidence;
  trustworthiness?: Record<string, Trustworthiness>;
}

/** `reason` is for a teacher, and calls the recommended marker "it". */
export type Recommendation<Id = string> =
  | { status: 'recommended'; id: Id; reason: string }
  | { status: 'more-marks'; moreMarks: number; reason: string };

interface Entry<Id> {
  id: Id;
  rows: EvidenceRow[];
  kappa: Measured;
  trust: number;
}

function askForMarks<Id>(moreMarks: number, why: string): Recommendation<Id> {
  const marks = counted(moreMarks, 'more response');
  return { status: 'more-marks', moreMarks, reason: `${why} Mark ${marks}, then train again.` };
}

/** Enough to reach the hiring bar's count, or half as many again: less would change little. */
function nextBatch(n: number): number {
  return Math.max(hiringBar.marks - n, 5 * Math.ceil(n / 10));
}

/** Within one standard error of the best, where the order of two markers is mostly luck. */
function isAsAccurate<Id>(criterion: Criterion, best: Entry<Id>, other: Entry<Id>): boolean {
  const lead = measureLead(criterion, best.rows, other.rows);
  return lead.status === 'measured' && lead.value <= (lead.high - lead.low) / 4;
}

/** The marker to hire for one criterion, or how many more marks are needed to choose. */
export function recommendMarker<Id>(
  criterion: Criterion,
  contenders: Contender<Id>[]
): Recommendation<Id> {
  const rowsOf = ({ evidence }: Contender<Id>): EvidenceRow[] => evidence[criterion.key] ?? [];
  const hirable = contenders.filter(({ kind }) => hirableKinds.some((other) => other === kind));
  const n = Math.max(0, ...hirable.map((contender) => rowsOf(contender).length));
  if (n < fewestForFigure) {
    return askForMarks(fewestForFigure - n, 'There are too few blind marks to say.');
  }

  const entries = hirable.flatMap((contender): Entry<Id>[] => {
    const rows = rowsOf(contender);
    const kappa = measureKappa(criterion, pairsIn(rows));
    const trust = trustworthinessScore(contender.trustworthiness?.[criterion.key]) ?? 0;
    // The commonest mark has a kappa of 0, so this is the first yardstick.
    const beatsChance = kappa.status === 'measured' && kappa.low > 0;
    return beatsChance ? [{ id: contender.id, rows, kappa, trust }] : [];
  });
  if (entries.length === 0) {
    const why = 'No candidate clearly does better than always giving the commonest mark.';
    return askForMarks(nextBatch(n), why);
  }

  const byLength = contenders.filter(({ kind }) => kind === 'length').map(rowsOf);
  const leadsOverLength = new Map(
    entries.map((entry) => [
      entry,
      byLength
        .map((yardstick) => measureLead(criterion, entry.rows, yardstick))
        .filter((lead) => lead.status === 'measured')
    ])
  );
  const able = entries
    .filter((entry) => leadsOverLength.get(entry)!.every(({ value }) => value > 0))
    .sort((first, second) => second.kappa.value - first.kappa.value);
  if (able.length === 0) {
    return askForMarks(nextBatch(n), 'No candidate yet does better than counting the words.');
  }

  const [best] = able;
  const chosen = able
    .filter((entry) => entry === best || isAsAccurate(criterion, best, entry))
    .reduce((choice, entry) => (entry.trust > choice.trust ? entry : choice));
  const closest =
    hirable.length > 1
      ? 'Of the candidates, it agrees with you most closely'
      : 'It is the only candidate so far';
  const merit =
    chosen === best
      ? closest
      : 'It agrees with you about as closely as any candidate, and among those its explanations are the most trustworthy';
  const leads = leadsOverLength.get(chosen)!;
  const isClear = leads.every(({ low }) => low > 0);
  const yardstick = isClear
    ? '; it clearly does better than counting the words'
    : '; it is ahead of counting the words, though not yet by enough to be sure';
  const reason = `${merit}${leads.length > 0 ? yardstick : ''}.`;
  return { status: 'recommended', id: chosen.id, reason };
}
