import { levelIndex, levelsOf, type Scale } from '../scale';
import { clamp, mean, standardDeviation, type Numbers } from '../statistics';

/**
 * How people's scores lie about a raw mark, as an ordered logit: the chance that a person gives
 * level `k` or less is the logistic function of `(thresholds[k] - raw) / width`.
 */
export interface Scatter {
  thresholds: number[];
  width: number;
}

/**
 * How the width changes with a text's length. A short answer of three words is seldom in doubt, and
 * one of eighty often is. The width is multiplied by `(words / typicalWords) ** power`.
 */
export interface Widening {
  typicalWords: number;
  power: number;
}

/** The counts of levels start from a bell curve that weighs as much as this many marks. */
const priorMarks = 10;
const mostBins = 40;
const mostLengthRatio = 8;

export function logistic(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

/** The chance that a person gives the level at this position or a lower one. */
export function chanceUpTo({ thresholds, width }: Scatter, level: number, raw: number): number {
  if (level < 0) return 0;
  return level < thresholds.length ? logistic((thresholds[level] - raw) / width) : 1;
}

export function scatterAt(
  scatter: Scatter,
  { typicalWords, power }: Widening,
  words: number
): Scatter {
  const ratio = clamp((words + 1) / (typicalWords + 1), 1 / mostLengthRatio, mostLengthRatio);
  return { thresholds: scatter.thresholds, width: scatter.width * ratio ** power };
}

function levelsGiven(scale: Scale, marks: Numbers): number[] {
  return Array.from(marks, (mark) => levelIndex(scale, mark));
}

/** The negative log of the chance that a person gives the level at this position. */
function surpriseAt(scatter: Scatter, level: number, raw: number): number {
  return -Math.log(chanceUpTo(scatter, level, raw) - chanceUpTo(scatter, level - 1, raw) + 1e-9);
}

/** The mean of the scores that people give to texts with this raw mark. */
export function expectedScore(scatter: Scatter, { max, step }: Scale, raw: number): number {
  return scatter.thresholds.reduce(
    (score, _, level) => score - step * chanceUpTo(scatter, level, raw),
    max
  );
}

/** Where a rising function reaches a value, or the nearer end if it never does. */
export function solveRising(
  rising: (at: number) => number,
  value: number,
  low: number,
  high: number
): number {
  for (let step = 0; step < 22; step++) {
    const middle = (low + high) / 2;
    if (rising(middle) < value) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

function sharesUpTo(scale: Scale, marks: Numbers): number[] {
  const centre = mean(marks);
  const width = 0.55 * Math.max(standardDeviation(marks), scale.step / 2);
  const counts = levelsOf(scale).map(() => 0);
  for (let at = 0; at < marks.length; at++) counts[levelIndex(scale, marks[at])]++;
  let below = 0;
  return levelsOf(scale)
    .slice(0, -1)
    .map((score, level) => {
      below += counts[level];
      const prior = logistic((score + scale.step / 2 - centre) / width);
      return (below + priorMarks * prior) / (marks.length + priorMarks);
    });
}

/** The means of equal slices of the sorted values. */
function binned(values: Numbers): number[] {
  const sorted = Float64Array.from(values).sort();
  const count = Math.min(mostBins, sorted.length);
  const edge = (bin: number): number => Math.round((bin * sorted.length) / count);
  return Array.from({ length: count }, (_, bin) => mean(sorted.subarray(edge(bin), edge(bin + 1))));
}

/**
 * Fits to raw marks that were made without seeing the people's. For each width the thresholds are
 * those that give every level its true share, and the likeliest width is taken.
 */
export function fitScatter(scale: Scale, raws: Numbers, marks: Numbers): Scatter {
  const shares = sharesUpTo(scale, marks);
  const bins = binned(raws);
  const centre = mean(bins);
  const levels = levelsGiven(scale, marks);
  const spread = Math.max(standardDeviation(marks), scale.step / 2);

  const withWidth = (width: number): Scatter => {
    // The logistic function's exponential, split so that each bin's half is worked out once.
    const odds = bins.map((raw) => Math.exp((raw - centre) / width));
    const shareBelow = (threshold: number): number => {
      const factor = Math.exp((centre - threshold) / width);
      let total = 0;
      for (let at = 0; at < odds.length; at++) total += 1 / (1 + factor * odds[at]);
      return total / odds.length;
    };
    const [low, high] = [bins[0] - 20 * width, bins[bins.length - 1] + 20 * width];
    return { width, thresholds: shares.map((share) => solveRising(shareBelow, share, low, high)) };
  };
  const surprise = (logWidth: number): number => {
    const scatter = withWidth(spread * Math.exp(logWidth));
    // A few marks can agree by luck, so the width is drawn towards that of a fair marker.
    let total = 2 * (logWidth - Math.log(0.45)) ** 2;
    for (let at = 0; at < levels.length; at++) total += surpriseAt(scatter, levels[at], raws[at]);
    return total;
  };
  return withWidth(spread * Math.exp(leastOf(surprise, -3.5, 1.5)));
}

/** The likeliest power, drawn towards 0 so that it takes some hundreds of marks to move it. */
export function fitWidening(
  scatter: Scatter,
  scale: Scale,
  raws: Numbers,
  marks: Numbers,
  words: number[]
): Widening {
  const typicalWords = Math.expm1(mean(words.map(Math.log1p)));
  const levels = levelsGiven(scale, marks);
  const surprise = (power: number): number => {
    const widening = { typicalWords, power };
    let total = 20 * power ** 2;
    for (let at = 0; at < levels.length; at++) {
      total += surpriseAt(scatterAt(scatter, widening, words[at]), levels[at], raws[at]);
    }
    return total;
  };
  return { typicalWords, power: leastOf(surprise, -1, 1) };
}

/** Golden-section search for the lowest point of a function with one dip. */
function leastOf(cost: (at: number) => number, low: number, high: number): number {
  const ratio = (Math.sqrt(5) - 1) / 2;
  let best = low + ratio * (high - low);
  let least = cost(best);
  for (let step = 0; step < 10; step++) {
    const other = low + high - best;
    const otherCost = cost(other);
    const worse = otherCost < least ? best : other;
    if (otherCost < least) [best, least] = [other, otherCost];
    if (worse < best) low = worse;
    else high = worse;
  }
  return best;
}
