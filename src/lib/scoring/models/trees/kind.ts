import { z } from 'zod';
import { treeShap } from '../../explain/tree-shap';
import { mean } from '../../statistics';
import type { Kind } from '../kind';
import { forestsOf, growEnsemble, votesOf, type Ensemble } from './ensemble';
import { forestSchema } from './forest';

export const trees: Kind<Ensemble> = {
  explainer: 'TreeSHAP',
  isExact: false,
  obeysDirections: true,
  modelSchema: z.object({
    randomForest: forestSchema,
    extraTrees: forestSchema,
    boosting: forestSchema
  }),
  fit: (lesson) => growEnsemble(lesson),
  predict: (ensemble, rows) => Float64Array.from(rows, (row) => mean(votesOf(ensemble, row))),
  explain: (ensemble, row) => treeShap(forestsOf(ensemble), row)
};
