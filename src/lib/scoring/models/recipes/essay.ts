import { taskIndexSource, textIndexSource } from '../features/indices';
import { topicWordSource } from '../features/topic-words';
import { meaning, sentencePatterns, wordsAndPairs } from '../features/wording';
import type { Recipe } from './recipe';

export const essayRecipe: Recipe = {
  textSources: [textIndexSource, taskIndexSource, topicWordSource],
  markSources: [],
  wording: [
    { source: wordsAndPairs, variance: 0.11 },
    { source: sentencePatterns, variance: 0.04 },
    { source: meaning, variance: 0.22 }
  ],
  filter: { leastVariance: 0.01, mostCorrelation: 0.85 },
  indexVariance: 0.04,
  learnedVariance: 0.01,
  bend: 0.4,
  // Before it has seen a mark, a marker expects what most rubrics ask for: enough said, in a wide
  // vocabulary, with few slips and in sentences that are under control.
  slopes: {
    'length.letters': { mean: 0.23, variance: 0.03, pieceVariance: 0.02 },
    'diversity.types.words': { mean: 0.11, variance: 0.01 },
    topicWords: { mean: 0.13, variance: 0.02 },
    'sophistication.stock.beyond-early': { mean: 0.1, variance: 0.005 },
    'mechanics.total.all': { mean: -0.05, variance: 0.005 },
    'mechanics.faulty.all': { mean: -0.05, variance: 0.005 },
    'length.sentence.longest': { mean: -0.05, variance: 0.005 },
    'phrasing.odd.all': { mean: -0.03, variance: 0.005 }
  },
  priorSlope: 0.08,
  noise: 0.28
};
