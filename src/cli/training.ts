import type { Evidence, EvidenceRow } from '../lib/scoring/agreement/types';
import { evidenceOf } from '../lib/scoring/models/evidence';
import { quickKinds } from '../lib/scoring/models/kinds';
import type { Marker } from '../lib/scoring/models/marker';
import { combineBest } from '../lib/scoring/models/recommended';
import { trainMarkers } from '../lib/scoring/models/train';
import type { MarkerKind, Training, TrainingOptions } from '../lib/scoring/models/types';
import type { Task } from '../lib/scoring/task';
import type { AnalysedRow } from './train';

/** All that a scorecard is made from. */
interface Trial {
  evidence: Evidence;
  trustworthiness: Training<Marker>['trustworthiness'];
}

export interface TrainingReport {
  marker: Marker;
  trials: Record<'marker' | 'length' | 'commonest', Trial>;
}

interface Options extends Pick<TrainingOptions, 'seed' | 'onProgress' | 'helpers'> {
  kind?: MarkerKind;
}

/** Rows with no scores lend their vocabulary. All the others count as blind marks. */
export async function trainBesideYardsticks(
  task: Task,
  rows: AnalysedRow[],
  { kind, ...options }: Options
): Promise<TrainingReport> {
  const isMarked = ({ scores }: AnalysedRow): boolean => Object.keys(scores).length > 0;
  const examples = rows.filter(isMarked).map((row) => ({ ...row, isEvidence: true }));
  const unmarked = rows.filter((row) => !isMarked(row)).map(({ analysis }) => analysis);

  // In one call, so that the features are worked out once.
  const wanted = kind ? [kind] : quickKinds;
  const kinds = [...new Set<MarkerKind>([...wanted, 'length', 'commonest'])];
  const trainings = await trainMarkers(task, examples, kinds, { ...options, unmarked });
  const chosen = kind ? trainings[0] : combineBest(examples, trainings.slice(0, -1));

  const seconds = new Map(examples.map(({ id, secondScores }) => [id, secondScores]));
  const trialOf = ({ heldOut, trustworthiness }: Training<Marker>): Trial => {
    const rowsFor = (key: string): EvidenceRow[] =>
      evidenceOf(key, examples, heldOut).map((row) => ({
        ...row,
        secondPerson: seconds.get(row.id)?.[key]
      }));
    const evidence = Object.fromEntries(task.criteria.map(({ key }) => [key, rowsFor(key)]));
    return { evidence, trustworthiness };
  };
  return {
    marker: chosen.marker,
    trials: {
      marker: trialOf(chosen),
      length: trialOf(trainings[kinds.indexOf('length')]),
      commonest: trialOf(trainings[kinds.indexOf('commonest')])
    }
  };
}
