import { seededRandom, shuffled, type Random } from '../../random';
import { clamp, mean } from '../../statistics';
import type { Fit, Lesson, Row } from '../kind';
import { signsOf } from '../signs';
import { binRows, type BinnedRows } from './bins';
import { leaf, packForest, predictForest, predictTree, type Forest, type Tree } from './forest';
import { growTree } from './grow';
import { SplitFinder, type SplitSettings } from './split';

/** Three ways to grow trees. Each gives a whole mark, and their votes are averaged. */
export type Ensemble = Record<'randomForest' | 'extraTrees' | 'boosting', Forest>;

/** A lesson, readied once for all three members. */
interface Stock {
  rows: Row[];
  data: BinnedRows;
  targets: Float64Array;
  signs: Int8Array;
  random: Random;
}

export interface MemberSettings extends SplitSettings {
  trees: number;
  deepest: number;
}

const learningRate = 0.08;
const boostingRuns = 4;

export function memberSettings(rowCount: number): Record<keyof Ensemble, MemberSettings> {
  const fewestInLeaf = clamp(Math.round(Math.sqrt(rowCount) / 4), 2, 30);
  const bagged = { trees: 30, deepest: 8, fewestInLeaf, shrinkage: 0, flagShare: 0.4 };
  return {
    randomForest: { ...bagged, gradedShare: 0.1, cutsAtRandom: false },
    extraTrees: { ...bagged, gradedShare: 0.2, cutsAtRandom: true },
    boosting: {
      trees: 240,
      deepest: rowCount < 200 ? 2 : 3,
      fewestInLeaf: Math.ceil(fewestInLeaf / 2) + 2,
      shrinkage: 5,
      gradedShare: 0.1,
      flagShare: 0.4,
      cutsAtRandom: false
    }
  };
}

/** A member, with each row's output from the trees that did not learn from it. */
type Member = Fit<Forest>;

function growBagged(stock: Stock, settings: MemberSettings): Member {
  const { rows, data, targets, signs, random } = stock;
  const finder = new SplitFinder(data, targets, signs, settings, random);
  const trees: Tree[] = [];
  const totals = new Float64Array(rows.length);
  const counts = new Float64Array(rows.length);
  while (trees.length < settings.trees) {
    const sample = Int32Array.from(rows, () => random() * rows.length);
    const isDrawn = new Uint8Array(rows.length);
    for (const row of sample) isDrawn[row] = 1;
    const tree = growTree(finder, sample, settings.deepest);
    trees.push(tree);
    for (let row = 0; row < rows.length; row++) {
      if (isDrawn[row]) continue;
      totals[row] += predictTree(tree, rows[row]);
      counts[row]++;
    }
  }
  const unseen = totals.map((total, row) => (counts[row] ? total / counts[row] : mean(targets)));
  return { model: packForest(trees, 1 / trees.length), unseen };
}

/** Every round of boosting sees the last one's errors, so only whole runs can leave a row out. */
function growBoosted(stock: Stock, settings: MemberSettings): Member {
  const { rows, data, targets, signs, random } = stock;
  const runs = Math.min(boostingRuns, rows.length);
  const leftOutOf = shuffled(
    rows.map((_, row) => row % runs),
    random
  );
  const trees: Tree[] = [];
  const unseen = new Float64Array(rows.length);
  for (let run = 0; run < runs; run++) {
    const seen = Int32Array.from(rows.keys()).filter((row) => leftOutOf[row] !== run);
    const start = mean(Array.from(seen, (row) => targets[row]));
    const residuals = targets.map((target) => target - start);
    const finder = new SplitFinder(data, residuals, signs, settings, random);
    trees.push([leaf(start / learningRate, seen.length)]);
    for (let round = 0; round < settings.trees / runs; round++) {
      const sample = seen.filter(() => random() < 0.6);
      if (sample.length === 0) continue;
      const tree = growTree(finder, sample, settings.deepest);
      trees.push(tree);
      for (let row = 0; row < rows.length; row++) {
        residuals[row] -= learningRate * predictTree(tree, rows[row]);
      }
    }
    for (const [row, leftOut] of leftOutOf.entries()) {
      if (leftOut === run) unseen[row] = targets[row] - residuals[row];
    }
  }
  return { model: packForest(trees, learningRate / runs), unseen };
}

export function growEnsemble(
  lesson: Lesson,
  settings = memberSettings(lesson.rows.length)
): Fit<Ensemble> {
  const stock = {
    rows: lesson.rows,
    data: binRows(lesson.rows),
    targets: lesson.marks,
    signs: signsOf(lesson),
    random: seededRandom(lesson.seed)
  };
  const members = [
    growBagged(stock, settings.randomForest),
    growBagged(stock, settings.extraTrees),
    growBoosted(stock, settings.boosting)
  ];
  const [randomForest, extraTrees, boosting] = members.map(({ model }) => model);
  return {
    model: { randomForest, extraTrees, boosting },
    unseen: lesson.marks.map((_, row) => mean(members.map(({ unseen }) => unseen[row])))
  };
}

export function forestsOf(ensemble: Ensemble): Forest[] {
  return [ensemble.randomForest, ensemble.extraTrees, ensemble.boosting];
}

/** Each member's own mark, in the order of `forestsOf`. */
export function votesOf(ensemble: Ensemble, row: Row): number[] {
  return forestsOf(ensemble).map((forest) => predictForest(forest, row));
}
