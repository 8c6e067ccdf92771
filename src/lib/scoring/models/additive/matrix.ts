/**
 * The dense algebra of a kernel fit. Each loop works on four rows against two, so that a number
 * loaded is used more than once. That is several times as fast as ml-matrix's row-by-row loops.
 */

/** The rows of a symmetric or lower-triangular matrix: row `i` has `i + 1` entries. */
export type Triangle = Float64Array[];

const sums = new Float64Array(8);

/** Puts the dot product of `left[i + a]` and `right[j + b]` in `sums[2a + b]`. Last rows repeat. */
function multiplyTile(
  left: Float64Array[],
  i: number,
  right: Float64Array[],
  j: number,
  from: number,
  to: number
): void {
  const last = left.length - 1;
  const a = left[i];
  const b = left[Math.min(i + 1, last)];
  const c = left[Math.min(i + 2, last)];
  const d = left[Math.min(i + 3, last)];
  const x = right[j];
  const y = right[Math.min(j + 1, right.length - 1)];
  // prettier-ignore
  let ax = 0, ay = 0, bx = 0, by = 0, cx = 0, cy = 0, dx = 0, dy = 0;
  for (let k = from; k < to; k++) {
    const xk = x[k];
    const yk = y[k];
    ax += a[k] * xk;
    ay += a[k] * yk;
    bx += b[k] * xk;
    by += b[k] * yk;
    cx += c[k] * xk;
    cy += c[k] * yk;
    dx += d[k] * xk;
    dy += d[k] * yk;
  }
  sums[0] = ax;
  sums[1] = ay;
  sums[2] = bx;
  sums[3] = by;
  sums[4] = cx;
  sums[5] = cy;
  sums[6] = dx;
  sums[7] = dy;
}

export function emptyTriangle(size: number): Triangle {
  return Array.from({ length: size }, (_, at) => new Float64Array(at + 1));
}

/** The dot product of every pair of rows. If `isUpper`, row `i` is taken to be 0 before place `i`. */
export function gramOf(rows: Float64Array[], isUpper = false): Triangle {
  const gram = emptyTriangle(rows.length);
  for (let i = 0; i < rows.length; i += 4) {
    const end = Math.min(i + 4, rows.length);
    for (let j = 0; j < end; j += 2) {
      multiplyTile(rows, i, rows, j, isUpper ? i : 0, rows[i].length);
      for (let row = i; row < end; row++) {
        if (j <= row) gram[row][j] = sums[2 * (row - i)];
        if (j < row) gram[row][j + 1] = sums[2 * (row - i) + 1];
      }
    }
  }
  return gram;
}

/** Forward substitution, in place, over places `from` to `to` of four vectors. */
function substitute(
  lower: Triangle,
  vectors: Float64Array[],
  first: number,
  from: number,
  to: number
): void {
  const end = Math.min(first + 4, vectors.length);
  for (let j = from; j < to; j += 2) {
    multiplyTile(vectors, first, lower, j, from, j);
    for (let at = first; at < end; at++) {
      const vector = vectors[at];
      vector[j] = (vector[j] - sums[2 * (at - first)]) / lower[j][j];
      if (j + 1 === to) continue;
      const known = sums[2 * (at - first) + 1] + vector[j] * lower[j + 1][j];
      vector[j + 1] = (vector[j + 1] - known) / lower[j + 1][j + 1];
    }
  }
}

/** Overwrites a positive definite matrix with its Cholesky factor L. */
export function factorise(matrix: Triangle): Triangle {
  for (let first = 0; first < matrix.length; first += 4) {
    substitute(matrix, matrix, first, 0, first);
    for (let i = first; i < Math.min(first + 4, matrix.length); i++) {
      const row = matrix[i];
      for (let j = first; j <= i; j++) {
        const other = matrix[j];
        let rest = row[j];
        for (let k = 0; k < j; k++) rest -= row[k] * other[k];
        row[j] = j === i ? Math.sqrt(rest) : rest / other[j];
      }
    }
  }
  return matrix;
}

/** L⁻¹v for each vector. */
export function solveLower(lower: Triangle, vectors: Float64Array[]): Float64Array[] {
  const solved = vectors.map((vector) => vector.slice());
  for (let at = 0; at < solved.length; at += 4) substitute(lower, solved, at, 0, lower.length);
  return solved;
}

/** The rows of L⁻ᵀ. Their Gram matrix is the inverse of the matrix that was factorised. */
export function invertFactor(lower: Triangle): Float64Array[] {
  const rows = lower.map((_, at) => new Float64Array(lower.length).fill(1, at, at + 1));
  for (let at = 0; at < rows.length; at += 4) substitute(lower, rows, at, at, lower.length);
  return rows;
}

/** Uv for each vector, where U is upper triangular. */
export function multiplyUpper(upper: Float64Array[], vectors: Float64Array[]): Float64Array[] {
  const size = upper.length;
  const products = vectors.map(() => new Float64Array(size));
  for (let i = 0; i < size; i += 4) {
    for (let j = 0; j < vectors.length; j += 2) {
      multiplyTile(upper, i, vectors, j, i, size);
      for (let row = i; row < Math.min(i + 4, size); row++) {
        products[j][row] = sums[2 * (row - i)];
        if (j + 1 < vectors.length) products[j + 1][row] = sums[2 * (row - i) + 1];
      }
    }
  }
  return products;
}
