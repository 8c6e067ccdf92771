/* Other threads that take a share of training. They change the time, never the result. */
import { decodeAnalysis, encodeAnalysis } from '../indices/codec';
import type { Block } from './additive/blocks';
import { wholeGram } from './additive/gram';
import { withoutIgnored, type Pool } from './pool';
import type { Measures } from './reading';
import { recipeFor } from './recipes/recipe';
import { testFreeRounds, type SharedRounds } from './rounds';
import type { TestedRound } from './types';

type PackedMeasures = Omit<Measures, 'analysis'> & { packed?: [text: string, bytes: Uint8Array] };

/** All that a helper needs, as plain data. */
export interface HelpOrder {
  shared: SharedRounds;
  plain: Omit<Pool, 'recipe' | 'measures'>;
  measures: PackedMeasures[];
}

export interface Helpers {
  /** Hands blocks to `helpMultiply` on every other thread. */
  multiply: (blocks: Block[]) => void;
  /** Hands an order to `helpTrain` on every other thread, and gives what they all tested. */
  test: (order: HelpOrder) => Promise<TestedRound[]>;
}

/** Works out the blocks' products in shared memory, where every fit will find them. */
export function helpMultiply(blocks: Block[]): void {
  blocks.forEach(wholeGram);
}

export function packOrder({ recipe, measures, ...plain }: Pool, shared: SharedRounds): HelpOrder {
  const pack = ({ analysis, ...rest }: Measures): PackedMeasures => ({
    ...rest,
    packed: analysis && [analysis.text, encodeAnalysis(analysis)]
  });
  return { shared, plain, measures: measures.map(pack) };
}

export function helpTrain({ shared, plain, measures }: HelpOrder): Promise<TestedRound[]> {
  const unpack = ({ packed, ...rest }: PackedMeasures): Measures => ({
    ...rest,
    analysis: packed && decodeAnalysis(...packed)
  });
  const recipe = withoutIgnored(recipeFor(plain.task), plain.guidance);
  return testFreeRounds({ ...plain, recipe, measures: measures.map(unpack) }, shared);
}
