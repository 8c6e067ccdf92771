import type { Row } from '../models/kind';
import { seededRandom, shuffled } from '../random';

/** The rows that stand in for features which are not known. The weights sum to 1. */
export interface Background {
  rows: Row[];
  weights: number[];
}

export function fullBackground(rows: Row[]): Background {
  return { rows, weights: rows.map(() => 1 / rows.length) };
}

/** One text that is typical in every feature. */
export function typicalBackground(width: number): Background {
  return fullBackground([new Float32Array(width)]);
}

function nearest(centres: Row[], row: Row): number {
  let [best, least] = [0, Infinity];
  for (const [at, centre] of centres.entries()) {
    let distance = 0;
    for (let feature = 0; feature < row.length; feature++) {
      distance += (row[feature] - centre[feature]) ** 2;
    }
    if (distance < least) [best, least] = [at, distance];
  }
  return best;
}

/** At most `count` k-means centres, each weighted by its share of the rows. */
export function kMeansBackground(rows: Row[], count: number, seed: number): Background {
  let centres = shuffled(rows, seededRandom(seed)).slice(0, count);
  let clusters: Row[][] = [];
  for (let round = 0; round < 10; round++) {
    clusters = centres.map(() => []);
    for (const row of rows) clusters[nearest(centres, row)].push(row);
    clusters = clusters.filter((cluster) => cluster.length > 0);
    centres = clusters.map((cluster) =>
      cluster[0].map((_, at) => cluster.reduce((total, row) => total + row[at], 0) / cluster.length)
    );
  }
  return { rows: centres, weights: clusters.map((cluster) => cluster.length / rows.length) };
}
