/**
 * The dense algebra of a kernel fit. Each loop works on three rows against three, so that a number
 * loaded is used more than once. That is several times as fast as ml-matrix's row-by-row loops.
 */

/** The rows of a symmetric or lower-triangular matrix: row `i` has `i + 1` entries. */
export type Triangle = Float64Array[];

const tile = 3;
const sums = new Float64Array(tile * tile);

/** Puts the dot product of `left[i + a]` and `right[j + b]` in `sums[3a + b]`. Last rows repeat. */
// prettier-ignore
function multiplyTile(
  left: Float64Array[], i: number, right: Float64Array[], j: number, from: number, to: number
): void {
  const lastLeft = left.length - 1, lastRight = right.length - 1;
  const a = left[i], b = left[Math.min(i + 1, lastLeft)], c = left[Math.min(i + 2, lastLeft)];
  const x = right[j], y = right[Math.min(j + 1, lastRight)], z = right[Math.min(j + 2, lastRight)];
  let ax = 0, ay = 0, az = 0, bx = 0, by = 0, bz = 0, cx = 0, cy = 0, cz = 0;
  for (let k = from; k < to; k++) {
    const xk = x[k], yk = y[k], zk = z[k];
    const ak = a[k]; ax += ak * xk; ay += ak * yk; az += ak * zk;
    const bk = b[k]; bx += bk * xk; by += bk * yk; bz += bk * zk;
    const ck = c[k]; cx += ck * xk; cy += ck * yk; cz += ck * zk;
  }
  sums[0] = ax; sums[1] = ay; sums[2] = az;
  sums[3] = bx; sums[4] = by; sums[5] = bz;
  sums[6] = cx; sums[7] = cy; sums[8] = cz;
}

export function cellsInTriangle(size: number): number {
  return (size * (size + 1)) / 2;
}

export function triangleIn(cells: Float64Array, size: number): Triangle {
  return Array.from({ length: size }, (_, at) =>
    cells.subarray(cellsInTriangle(at), cellsInTriangle(at + 1))
  );
}

export function emptyTriangle(size: number): Triangle {
  return triangleIn(new Float64Array(cellsInTriangle(size)), size);
}

/** The rows share a buffer, as making one for each costs more than filling it. */
export function emptyRows(count: number, length: number): Float64Array[] {
  const cells = new Float64Array(count * length);
  return Array.from({ length: count }, (_, at) => cells.subarray(at * length, (at + 1) * length));
}

/** Writes the rows of `gramOf(rows)` from `from` up to `to`. */
export function fillGram(
  gram: Triangle,
  rows: Float64Array[],
  from: number,
  to: number,
  isUpper = false
): void {
  for (let i = from; i < to; i += tile) {
    for (let j = 0; j < Math.min(i + tile, to); j += tile) {
      multiplyTile(rows, i, rows, j, isUpper ? i : 0, rows[i].length);
      for (let a = 0; a < tile && i + a < to; a++) {
        for (let b = 0; b < tile && j + b <= i + a; b++) gram[i + a][j + b] = sums[tile * a + b];
      }
    }
  }
}

/** The dot product of every pair of rows. If `isUpper`, row `i` is taken to be 0 before place `i`. */
export function gramOf(rows: Float64Array[], isUpper = false): Triangle {
  const gram = emptyTriangle(rows.length);
  fillGram(gram, rows, 0, rows.length, isUpper);
  return gram;
}

/** Forward substitution, in place, over places `from` to `to` of the three vectors from `first`. */
function substitute(
  lower: Triangle,
  vectors: Float64Array[],
  first: number,
  from: number,
  to: number
): void {
  for (let j = from; j < to; j += tile) {
    multiplyTile(vectors, first, lower, j, from, j);
    for (let a = 0; a < tile && first + a < vectors.length; a++) {
      const vector = vectors[first + a];
      // A row of the matrix being factorised ends at its diagonal.
      for (let b = 0; b < tile && j + b < vector.length; b++) {
        const row = lower[j + b];
        let rest = vector[j + b] - sums[tile * a + b];
        for (let k = j; k < j + b; k++) rest -= vector[k] * row[k];
        vector[j + b] = row === vector ? Math.sqrt(rest) : rest / row[j + b];
      }
    }
  }
}

/** Overwrites a positive definite matrix with its Cholesky factor L. */
export function factorise(matrix: Triangle): Triangle {
  for (let at = 0; at < matrix.length; at += tile) substitute(matrix, matrix, at, 0, at + 1);
  return matrix;
}

/** Overwrites each vector v with L⁻¹v. */
export function solveLower(lower: Triangle, vectors: Float64Array[]): Float64Array[] {
  for (let at = 0; at < vectors.length; at += tile) substitute(lower, vectors, at, 0, lower.length);
  return vectors;
}

/** The rows of L⁻ᵀ. Their Gram matrix is the inverse of the matrix that was factorised. */
export function invertFactor(lower: Triangle): Float64Array[] {
  const rows = emptyRows(lower.length, lower.length).map((row, at) => row.fill(1, at, at + 1));
  for (let at = 0; at < rows.length; at += tile) substitute(lower, rows, at, at, lower.length);
  return rows;
}

/** Uv for each vector, where U is upper triangular. */
export function multiplyUpper(upper: Float64Array[], vectors: Float64Array[]): Float64Array[] {
  const size = upper.length;
  const products = emptyRows(vectors.length, size);
  for (let i = 0; i < size; i += tile) {
    for (let j = 0; j < vectors.length; j += tile) {
      multiplyTile(upper, i, vectors, j, i, size);
      for (let b = 0; b < tile && j + b < vectors.length; b++) {
        for (let a = 0; a < tile && i + a < size; a++) products[j + b][i + a] = sums[tile * a + b];
      }
    }
  }
  return products;
}
