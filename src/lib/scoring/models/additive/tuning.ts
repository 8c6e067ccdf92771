import { dot, mean } from '../../statistics';
import type { Block } from './blocks';
import { gramAmong } from './gram';
import { kernelOf, type Variances } from './joint-fit';
import { emptyTriangle, factorise, gramOf, invertFactor, type Triangle } from './matrix';
import type { Target } from './process';

/** With more marks than this the priors matter little, and a round's cost grows as the cube. */
const mostMarksTuned = 250;
const rounds = 4;
/** The starting variances weigh as much as this many well-measured weights. */
const firmness = 5;

/** What the terms add to the kernel, when their signs are left free. */
function gramOfTerms(targets: Target[]): Triangle {
  const all = targets.flatMap((target) => target.terms);
  const terms = [...new Map(all.map((term) => [term.values, term])).values()];
  const spreads = Float64Array.from(terms, ({ variance }) => Math.sqrt(variance));
  return gramOf(
    Array.from(targets[0].marks, (_, row) =>
      spreads.map((spread, at) => spread * terms[at].values[row])
    )
  );
}

/** The marks less what the terms' prior means foretell. */
function surprisesOf({ marks, terms }: Target): Float64Array {
  return marks.map((mark, row) =>
    terms.reduce((rest, term) => rest - term.mean * term.values[row], mark)
  );
}

function multiply(matrix: Triangle, vector: Float64Array): Float64Array {
  const product = new Float64Array(vector.length);
  for (let i = 0; i < matrix.length; i++) {
    const row = matrix[i];
    let total = row[i] * vector[i];
    for (let j = 0; j < i; j++) {
      total += row[j] * vector[j];
      product[j] += row[j] * vector[i];
    }
    product[i] += total;
  }
  return product;
}

function traceOfProduct(first: Triangle, second: Triangle): number {
  return first.reduce(
    (total, row, i) => total + 2 * dot(row, second[i]) - row[i] * second[i][i],
    0
  );
}

/**
 * Moves the variances from where they start towards those that make these marks likeliest, by
 * MacKay's fixed point. So a task whose marks follow content comes to lean on wording, and one whose
 * marks follow style on the indices. A few marks move them little.
 */
export function tuneVariances(
  blocks: Block[],
  start: Variances,
  texts: number[],
  targets: Target[]
): Variances {
  if (texts.length > mostMarksTuned) return start;
  const identity = emptyTriangle(texts.length).map((row, at) => row.fill(1, at));
  const grams = [...blocks.map((block) => gramAmong(block, texts)), identity];
  const ofTerms = gramOfTerms(targets);
  const surprises = targets.map(surprisesOf);

  const priors = [...start.blocks, start.noise];
  let current = priors;
  for (let round = 0; round < rounds; round++) {
    const kernel = kernelOf([ofTerms, ...grams], { blocks: [1, ...current], noise: 0 });
    const inverse = gramOf(invertFactor(factorise(kernel)), true);
    const duals = surprises.map((marks) => multiply(inverse, marks));
    current = current.map((variance, at) => {
      const square = variance ** 2 * mean(duals.map((own) => dot(own, multiply(grams[at], own))));
      const measured = variance * traceOfProduct(inverse, grams[at]);
      return (square + firmness * priors[at]) / (measured + firmness);
    });
  }
  return { blocks: current.slice(0, -1), noise: current[blocks.length] };
}
