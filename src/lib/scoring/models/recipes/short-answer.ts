import { taskIndexSource, textIndexSource } from '../features/indices';
import { meaning, wordParts, wordsAndPairs } from '../features/wording';
import type { Recipe } from './recipe';

export const shortAnswerRecipe: Recipe = {
  textSources: [textIndexSource, taskIndexSource],
  markSources: [],
  wording: [
    { source: wordsAndPairs, variance: 0.3 },
    { source: wordParts, variance: 0.3 },
    { source: meaning, variance: 0.1 }
  ],
  filter: { leastVariance: 0.01, mostCorrelation: 0.95 },
  indexVariance: 0.05,
  learnedVariance: 0.01,
  bend: 0.5,
  priorSlope: 0.2,
  noise: 0.2
};
