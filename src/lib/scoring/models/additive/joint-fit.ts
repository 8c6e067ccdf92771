import { sum } from '../../statistics';
import { addBag, mostKernelRows, type Block } from './blocks';
import { gramAmong } from './gram';
import { emptyTriangle, gramOf, type Triangle } from './matrix';
import { ownInfluence, solveProcess, type Target } from './process';

/** The priors of a fit, each a share of the variance of the marks. */
export interface Variances {
  blocks: number[];
  noise: number;
}

export interface JointFit {
  base: number;
  /** For each block, a weight for each of its places. */
  blockWeights: Float64Array[];
  termWeights: Float64Array;
  /** For each row, how far its own mark drew its prediction. */
  selfPull: Float64Array;
  /** The same for each block's part of the prediction. Costly, so all 0 unless it was asked for. */
  blockPulls: Float64Array[];
}

/** Wide enough to leave the base free. */
const baseVariance = 10;

export function kernelOf(grams: Triangle[], { blocks, noise }: Variances): Triangle {
  const kernel = emptyTriangle(grams[0].length);
  kernel.forEach((row, i) => {
    row.fill(baseVariance);
    row[i] += noise;
    grams.forEach((gram, block) => {
      const [products, variance] = [gram[i], blocks[block]];
      for (let j = 0; j <= i; j++) row[j] += variance * products[j];
    });
  });
  return kernel;
}

function pickRows({ marks, terms }: Target, rows: number[]): Target {
  if (rows.length === marks.length) return { marks, terms };
  const pick = (values: Float64Array): Float64Array =>
    Float64Array.from(rows, (row) => values[row]);
  return {
    marks: pick(marks),
    terms: terms.map((term) => ({ ...term, values: pick(term.values) }))
  };
}

/** Deals positions out to as few parts as will hold them. */
function dealRows(count: number, most: number): number[][] {
  const parts = Array.from({ length: Math.ceil(count / most) }, (): number[] => []);
  for (let row = 0; row < count; row++) parts[row % parts.length].push(row);
  return parts;
}

/**
 * Fits every block and term at once, for targets that were marked on the same texts. Where there
 * are too many for one kernel it averages the fits to several, so time grows only in proportion.
 */
export function fitJointly(
  blocks: Block[],
  variances: Variances,
  texts: number[],
  targets: Target[],
  wantsBlockPulls: boolean
): JointFit[] {
  const fits = targets.map(({ terms }) => ({
    base: 0,
    blockWeights: blocks.map(({ size }) => new Float64Array(size)),
    termWeights: new Float64Array(terms.length),
    selfPull: new Float64Array(texts.length),
    blockPulls: blocks.map(() => new Float64Array(texts.length))
  }));
  const parts = dealRows(texts.length, mostKernelRows);
  const share = 1 / parts.length;
  // Averaging removes noise as more rows would, so each part shrinks its weights only as the whole would.
  const noise = variances.noise * share;

  for (const rows of parts) {
    const own = rows.map((row) => texts[row]);
    const grams = blocks.map((block) => gramAmong(block, own));
    const { solutions, upper } = solveProcess(
      kernelOf(grams, { ...variances, noise }),
      targets.map((target) => pickRows(target, rows))
    );
    const inverse = wantsBlockPulls ? gramOf(upper, true) : [];
    const influences = grams.map((gram) => ownInfluence(inverse, gram));

    solutions.forEach(({ duals, weights, errors }, target) => {
      const fit = fits[target];
      fit.base += share * baseVariance * sum(duals);
      weights.forEach((weight, term) => (fit.termWeights[term] += share * weight));
      rows.forEach((row, at) => {
        fit.selfPull[row] = share * (errors[at] - noise * duals[at]);
        blocks.forEach(({ bags }, block) => {
          const times = share * variances.blocks[block] * duals[at];
          addBag(fit.blockWeights[block], bags[texts[row]], times);
          if (wantsBlockPulls) fit.blockPulls[block][row] = times * influences[block][at];
        });
      });
    });
  }
  return fits;
}
