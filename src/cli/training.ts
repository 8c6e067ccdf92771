import { setImmediate } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { buildScorecard, type Scorecard } from '../lib/scoring/agreement/scorecard';
import type { EvidenceRow } from '../lib/scoring/agreement/types';
import { encodeAnalysis } from '../lib/scoring/indices/codec';
import type { Analysis } from '../lib/scoring/indices/types';
import { evidenceOf } from '../lib/scoring/models/evidence';
import { quickKinds } from '../lib/scoring/models/kinds';
import type { Marker } from '../lib/scoring/models/marker';
import { combineBest } from '../lib/scoring/models/recommended';
import { trainMarkers } from '../lib/scoring/models/train';
import type { MarkerKind } from '../lib/scoring/models/types';
import type { Helpers, TestedRound, Training, TrainingOptions } from '../lib/scoring/models/types';
import type { Task } from '../lib/scoring/task';
import type { TrainingShare } from '../worker/batch';
import { runOnEach, sharedCounter } from './threads';
import type { AnalysedRow } from './train';

export interface TrainingReport {
  marker: Marker;
  scorecards: Record<'marker' | 'length' | 'commonest', Scorecard>;
}

interface Options extends Pick<TrainingOptions, 'seed' | 'onProgress'> {
  kind?: MarkerKind;
  pool?: Piscina;
}

async function enlist(pool: Piscina, share: Omit<TrainingShare, 'next'>): Promise<Helpers> {
  const next = sharedCounter();
  const rounds = runOnEach<TestedRound>('testRounds', { ...share, next }, pool);
  // Training never pauses, so the pool must hand out the work now.
  await setImmediate();
  return { next, collect: () => rounds };
}

function pack(analysis: Analysis): { text: string; bytes: Uint8Array } {
  return { text: analysis.text, bytes: encodeAnalysis(analysis) };
}

/** Rows with no scores lend their vocabulary. All the others count as blind marks. */
export async function trainBesideYardsticks(
  task: Task,
  rows: AnalysedRow[],
  { kind, seed, onProgress, pool }: Options
): Promise<TrainingReport> {
  const isMarked = ({ scores }: AnalysedRow): boolean => Object.keys(scores).length > 0;
  const examples = rows.filter(isMarked).map((row) => ({ ...row, isEvidence: true }));
  const unmarked = rows.filter((row) => !isMarked(row)).map(({ analysis }) => analysis);

  // In one call, so that the features are worked out once.
  const wanted = kind ? [kind] : quickKinds;
  const kinds = [...new Set<MarkerKind>([...wanted, 'length', 'commonest'])];
  const helpers =
    pool &&
    (await enlist(pool, {
      task,
      kinds,
      seed,
      examples: examples.map(({ id, scores, analysis }) => ({ id, scores, ...pack(analysis) })),
      unmarked: unmarked.map(pack)
    }));
  const trainings = await trainMarkers(task, examples, kinds, {
    seed,
    unmarked,
    onProgress,
    helpers
  });
  const chosen = kind ? trainings[0] : combineBest(examples, trainings.slice(0, -1));

  const seconds = new Map(examples.map(({ id, secondScores }) => [id, secondScores]));
  const scorecardOf = ({ heldOut, trustworthiness }: Training<Marker>): Scorecard => {
    const rowsFor = (key: string): EvidenceRow[] =>
      evidenceOf(key, examples, heldOut).map((row) => ({
        ...row,
        secondPerson: seconds.get(row.id)?.[key]
      }));
    const evidence = Object.fromEntries(task.criteria.map(({ key }) => [key, rowsFor(key)]));
    return buildScorecard(task, evidence, { trustworthiness });
  };
  return {
    marker: chosen.marker,
    scorecards: {
      marker: scorecardOf(chosen),
      length: scorecardOf(trainings[kinds.indexOf('length')]),
      commonest: scorecardOf(trainings[kinds.indexOf('commonest')])
    }
  };
}
