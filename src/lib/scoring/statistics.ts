export type Numbers = ArrayLike<number>;

/** A loop that meets one type of array only runs several times as fast. */
function asFloats(values: Numbers): Float64Array {
  return values instanceof Float64Array ? values : new Float64Array(values);
}

export function sum(given: Numbers): number {
  const values = asFloats(given);
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

export function mean(values: Numbers): number {
  return sum(values) / values.length;
}

/** The population covariance, which divides by n. */
export function covariance(one: Numbers, other: Numbers): number {
  const [first, second] = [asFloats(one), asFloats(other)];
  const [firstMean, secondMean] = [mean(first), mean(second)];
  let total = 0;
  for (let at = 0; at < first.length; at++) {
    total += (first[at] - firstMean) * (second[at] - secondMean);
  }
  return total / first.length;
}

export function variance(values: Numbers): number {
  return covariance(values, values);
}

export function standardDeviation(values: Numbers): number {
  return Math.sqrt(variance(values));
}

/** Pearson's correlation. Undefined when either side never varies. */
export function correlation(first: Numbers, second: Numbers): number | undefined {
  const spread = standardDeviation(first) * standardDeviation(second);
  return spread > 1e-12 ? covariance(first, second) / spread : undefined;
}

/** The value below which a share of the sorted values lie, interpolated between neighbours. */
export function quantile(sorted: Numbers, share: number): number {
  const position = (sorted.length - 1) * share;
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

export function dot(first: Numbers, second: Numbers): number {
  let total = 0;
  for (let at = 0; at < first.length; at++) total += first[at] * second[at];
  return total;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
