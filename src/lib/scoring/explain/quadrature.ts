export interface Quadrature {
  points: Float64Array;
  weights: Float64Array;
}

const rules: Quadrature[] = [];

/** The Legendre polynomial of a degree, and its slope, by the three-term recurrence. */
function legendre(degree: number, x: number): { value: number; slope: number } {
  let [previous, value] = [1, x];
  for (let order = 2; order <= degree; order++) {
    [previous, value] = [value, ((2 * order - 1) * x * value - (order - 1) * previous) / order];
  }
  return { value, slope: (degree * (x * value - previous)) / (x * x - 1) };
}

/** The Gauss-Legendre rule on [0, 1], which is exact for polynomials of degree below `2 * count`. */
export function gaussLegendre(count: number): Quadrature {
  if (rules[count]) return rules[count];
  const rule = { points: new Float64Array(count), weights: new Float64Array(count) };
  for (let at = 0; at < count; at++) {
    let root = Math.cos((Math.PI * (at + 0.75)) / (count + 0.5));
    for (let step = 0; step < 8; step++) {
      const { value, slope } = legendre(count, root);
      root -= value / slope;
    }
    rule.points[at] = (1 - root) / 2;
    rule.weights[at] = 1 / ((1 - root * root) * legendre(count, root).slope ** 2);
  }
  return (rules[count] = rule);
}
