import { typicalBackground } from '../../explain/background';
import { deepShap } from '../../explain/deep-shap';
import type { Scorer } from '../../explain/trustworthiness';
import { perObject } from '../../text/remember';
import { loadedBackend } from './backend';
import { inputCount, predictBag, type Bag } from './perceptron';
import { predictInBulk } from './tensors';

/** Studies of a marker come in batches at least this large. Marks are made one text at a time. */
const fewestInBulk = 512;

const explainerOf = perObject((bag: Bag) =>
  deepShap(bag, typicalBackground(inputCount(bag.members[0][0])))
);

export const bagScorer: Scorer<Bag> = {
  explainer: 'DeepSHAP',
  isExact: false,
  predict(bag, rows) {
    const backend = rows.length >= fewestInBulk && loadedBackend();
    if (backend) return predictInBulk(backend.tf, bag, rows);
    return Float64Array.from(rows, (row) => predictBag(bag, row));
  },
  explain: (bag, row) => explainerOf(bag)(row)
};
