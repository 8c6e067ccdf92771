/** As many as an integer has bits, so that one integer can say which bins a node fills. */
export const binCount = 32;

export interface BinnedColumn {
  /** Each row's bin. */
  bins: Uint8Array;
  /** The highest value that belongs to each bin but the last. */
  edges: number[];
}

/** Training inputs, arranged for finding splits. */
export interface BinnedRows {
  rowCount: number;
  columns: BinnedColumn[];
  /** The columns that are searched by histogram. Those that never vary are in neither list. */
  graded: Int32Array;
  /**
   * For each row, the two-valued columns in which it has the higher value. Phrases are mostly
   * absent, so listing them by row searches thousands for the price of the few that are there.
   */
  flags: Int32Array[];
}

/** Edges midway between neighbouring values, which share the rows about equally among the bins. */
function findEdges(values: Float32Array): number[] {
  const sorted = values.toSorted();
  const edges: number[] = [];
  let binStart = 0;
  for (let at = 1; at < sorted.length && edges.length < binCount - 1; at++) {
    if (sorted[at] === sorted[at - 1]) continue;
    const isFull = at - binStart >= (sorted.length - binStart) / (binCount - edges.length);
    // The ends get edges of their own, or a value that few rows have could never be split off.
    if (!isFull && edges.length > 0 && sorted[at] < sorted[sorted.length - 1]) continue;
    const middle = Math.fround((sorted[at - 1] + sorted[at]) / 2);
    edges.push(middle < sorted[at] ? middle : sorted[at - 1]);
    binStart = at;
  }
  return edges;
}

function binColumn(values: Float32Array): BinnedColumn {
  const edges = findEdges(values);
  const bins = new Uint8Array(values.length);
  for (let row = 0; row < values.length; row++) {
    let bin = 0;
    while (bin < edges.length && values[row] > edges[bin]) bin++;
    bins[row] = bin;
  }
  return { bins, edges };
}

export function binRows(rows: Float32Array[]): BinnedRows {
  const values = new Float32Array(rows.length);
  const columns: BinnedColumn[] = [];
  const graded: number[] = [];
  const flags = rows.map((): number[] => []);
  for (let feature = 0; feature < rows[0].length; feature++) {
    for (let row = 0; row < rows.length; row++) values[row] = rows[row][feature];
    const column = binColumn(values);
    columns.push(column);
    if (column.edges.length > 1) graded.push(feature);
    if (column.edges.length !== 1) continue;
    for (let row = 0; row < rows.length; row++) if (column.bins[row]) flags[row].push(feature);
  }
  return {
    rowCount: rows.length,
    columns,
    graded: Int32Array.from(graded),
    flags: flags.map((features) => Int32Array.from(features))
  };
}
