import type { Random } from '../../random';
import { clamp } from '../../statistics';
import { binCount, type BinnedRows } from './bins';

export interface SplitSettings {
  fewestInLeaf: number;
  /** The share of the graded inputs, and of the two-valued ones, that a node may choose from. */
  gradedShare: number;
  flagShare: number;
  /** Whether each input offers one cut at random, as in extra trees, rather than its best. */
  cutsAtRandom: boolean;
  /** Pulls a leaf towards zero as this many rows with a target of zero would. */
  shrinkage: number;
}

/** The rows at a node, and the range that guidance leaves for every leaf beneath it. */
export interface Branch {
  rows: Int32Array;
  total: number;
  lowest: number;
  highest: number;
}

export interface Split {
  feature: number;
  /** The last bin that goes left. */
  bin: number;
  leftTotal: number;
  leftValue: number;
  rightValue: number;
}

/** Finds the split of a branch that most lowers squared error, among those that guidance allows. */
export class SplitFinder {
  private readonly binTotals = new Float64Array(binCount);
  private readonly binCounts = new Int32Array(binCount);
  private readonly flagTotals: Float64Array;
  private readonly flagCounts: Int32Array;
  private readonly flagsSeen: Int32Array;
  private readonly graded: Int32Array;
  private best: Split | undefined;
  private bestGain = 0;

  constructor(
    readonly data: BinnedRows,
    readonly targets: Float64Array,
    readonly signs: Int8Array,
    private readonly settings: SplitSettings,
    private readonly random: Random
  ) {
    this.flagTotals = new Float64Array(data.columns.length);
    this.flagCounts = new Int32Array(data.columns.length);
    this.flagsSeen = new Int32Array(data.columns.length);
    this.graded = data.graded.slice();
  }

  valueOf(branch: Branch, total = branch.total, count = branch.rows.length): number {
    return clamp(total / (count + this.settings.shrinkage), branch.lowest, branch.highest);
  }

  find(branch: Branch): Split | undefined {
    const { graded, settings } = this;
    if (branch.rows.length < 2 * settings.fewestInLeaf) return undefined;
    this.best = undefined;
    this.bestGain = this.gainOf(this.valueOf(branch), branch.total, branch.rows.length) + 1e-9;
    const tries = Math.ceil(graded.length * settings.gradedShare);
    for (let at = 0; at < tries; at++) {
      const other = at + Math.floor(this.random() * (graded.length - at));
      const feature = graded[other];
      graded[other] = graded[at];
      graded[at] = feature;
      if (settings.cutsAtRandom) this.tryRandomCut(branch, feature);
      else this.tryEveryCut(branch, feature);
    }
    this.tryFlags(branch);
    return this.best;
  }

  /** How much squared error falls when some rows are given a value rather than zero. */
  private gainOf(value: number, total: number, count: number): number {
    return value * (2 * total - value * (count + this.settings.shrinkage));
  }

  private offer(branch: Branch, feature: number, bin: number, total: number, count: number): void {
    const { fewestInLeaf, shrinkage } = this.settings;
    const rightCount = branch.rows.length - count;
    if (count < fewestInLeaf || rightCount < fewestInLeaf) return;
    const rightTotal = branch.total - total;
    // The gain without bounds is a ceiling, and rules most cuts out with no division.
    const leftSize = count + shrinkage;
    const rightSize = rightCount + shrinkage;
    const ceiling = total * total * rightSize + rightTotal * rightTotal * leftSize;
    if (ceiling <= this.bestGain * leftSize * rightSize) return;

    const leftValue = this.valueOf(branch, total, count);
    const rightValue = this.valueOf(branch, rightTotal, rightCount);
    if (this.signs[feature] * (rightValue - leftValue) < 0) return;
    const gain =
      this.gainOf(leftValue, total, count) + this.gainOf(rightValue, rightTotal, rightCount);
    if (gain <= this.bestGain) return;
    this.bestGain = gain;
    this.best = { feature, bin, leftTotal: total, leftValue, rightValue };
  }

  private tryEveryCut(branch: Branch, feature: number): void {
    const { binTotals, binCounts, targets } = this;
    const { bins } = this.data.columns[feature];
    const { rows } = branch;
    let filled = 0;
    for (let at = 0; at < rows.length; at++) {
      const bin = bins[rows[at]];
      binTotals[bin] += targets[rows[at]];
      binCounts[bin]++;
      filled |= 1 << bin;
    }
    let total = 0;
    let count = 0;
    for (; filled !== 0; filled &= filled - 1) {
      const bin = 31 - Math.clz32(filled & -filled);
      total += binTotals[bin];
      count += binCounts[bin];
      binTotals[bin] = binCounts[bin] = 0;
      this.offer(branch, feature, bin, total, count);
    }
  }

  private tryRandomCut(branch: Branch, feature: number): void {
    const { targets, random } = this;
    const { bins } = this.data.columns[feature];
    const { rows } = branch;
    const one = bins[rows[Math.floor(random() * rows.length)]];
    const other = bins[rows[Math.floor(random() * rows.length)]];
    const cut = (one + other) >> 1;
    let total = 0;
    let count = 0;
    for (let at = 0; at < rows.length; at++) {
      // The sign bit stands in for a comparison, which the processor would guess wrongly.
      const goesLeft = (bins[rows[at]] - cut - 1) >>> 31;
      total += goesLeft * targets[rows[at]];
      count += goesLeft;
    }
    this.offer(branch, feature, cut, total, count);
  }

  private tryFlags(branch: Branch): void {
    const { flagTotals, flagCounts, flagsSeen, targets } = this;
    const { rows } = branch;
    let seen = 0;
    for (let at = 0; at < rows.length; at++) {
      const flags = this.data.flags[rows[at]];
      const target = targets[rows[at]];
      for (let position = 0; position < flags.length; position++) {
        const feature = flags[position];
        if (flagCounts[feature]++ === 0) flagsSeen[seen++] = feature;
        flagTotals[feature] += target;
      }
    }
    for (let at = 0; at < seen; at++) {
      const feature = flagsSeen[at];
      const count = flagCounts[feature];
      if (count >= this.settings.fewestInLeaf && this.random() < this.settings.flagShare) {
        this.offer(branch, feature, 0, branch.total - flagTotals[feature], rows.length - count);
      }
      flagTotals[feature] = flagCounts[feature] = 0;
    }
  }
}
