import { taskIndexSource, textIndexSource } from '../features/indices';
import { wordParts, wordsAndPairs } from '../features/wording';
import type { Recipe } from './recipe';

export const essayRecipe: Recipe = {
  textSources: [textIndexSource, taskIndexSource],
  markSources: [],
  wording: [
    { source: wordsAndPairs, variance: 0.15 },
    { source: wordParts, variance: 0.15 }
  ],
  filter: { leastVariance: 0.01, mostCorrelation: 0.95 },
  indexVariance: 0.1,
  learnedVariance: 0.01,
  bend: 0.5,
  priorSlope: 0.5,
  noise: 0.2
};
