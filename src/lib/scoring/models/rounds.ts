import { predictionFor } from './calibration';
import { fitCriteria } from './fitting';
import { assignFolds } from './folds';
import type { Pool } from './pool';
import { rawMarks, readMeasures } from './reading';
import type { Example, MarkerKind, Predictions, TestedRound } from './types';

/** Rounds of cross-validation, which several threads may work through together. */
export interface SharedRounds {
  kinds: MarkerKind[];
  /** For each round, the texts that it holds out. */
  rounds: number[][];
  /** In shared memory: the first round that no thread has taken. */
  next: Int32Array;
}

export function planRounds(examples: Example[], kinds: MarkerKind[]): SharedRounds {
  const folds = assignFolds(examples);
  const rounds = [...Map.groupBy(folds.keys(), (text) => folds[text]).values()];
  return { kinds, rounds, next: new Int32Array(new SharedArrayBuffer(4)) };
}

/** By kind, then by held text: what a model that learned from the other texts predicts. */
async function testRound(
  pool: Pool,
  kinds: MarkerKind[],
  held: number[],
  onFit?: () => void
): Promise<Predictions[][]> {
  const { task } = pool;
  const isHeld = new Set(held);
  const rest = [...pool.scores.keys()].filter((text) => !isHeld.has(text));
  const predictions = kinds.map(() => held.map((): Predictions => ({})));
  for await (const { criterion, fits } of fitCriteria(pool, kinds, rest)) {
    onFit?.();
    const rowsByColumns = new Map<unknown, Float32Array[]>();
    fits.forEach(({ part }, kind) => {
      const rows = rowsByColumns.getOrInsertComputed(part.columns, () =>
        held.map((text) => readMeasures(task, part, pool.measures[text]).row)
      );
      rawMarks(part, rows).forEach((raw, at) => {
        const text = pool.measures[held[at]];
        predictions[kind][at][criterion.key] = predictionFor(task.kind, criterion, part, raw, text);
      });
    });
  }
  return predictions;
}

/** Tests one round after another, until no round is left that another thread has not taken. */
export async function testFreeRounds(
  pool: Pool,
  { kinds, rounds, next }: SharedRounds,
  onFit?: () => void
): Promise<TestedRound[]> {
  const tested: TestedRound[] = [];
  for (let at = Atomics.add(next, 0, 1); at < rounds.length; at = Atomics.add(next, 0, 1)) {
    tested.push([at, await testRound(pool, kinds, rounds[at], onFit)]);
  }
  return tested;
}

/** By kind, then by text of the pool. A round that a helper took and lost is tested here. */
export async function predictHeldOut(
  pool: Pool,
  shared: SharedRounds,
  onFit: () => void,
  helped?: Promise<TestedRound[]>
): Promise<Predictions[][]> {
  const { kinds, rounds } = shared;
  const own = await testFreeRounds(pool, shared, onFit);
  const others = helped && own.length < rounds.length ? await helped : [];
  const tested = new Map([...own, ...others]);
  const heldOut = kinds.map((): Predictions[] => []);
  for (const [round, held] of rounds.entries()) {
    const predictions = tested.get(round) ?? (await testRound(pool, kinds, held, onFit));
    predictions.forEach((ofKind, kind) =>
      held.forEach((text, at) => (heldOut[kind][text] = ofKind[at]))
    );
  }
  return heldOut;
}
