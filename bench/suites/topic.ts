import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import {
  learnGauges,
  weigh,
  type Signs,
  type TopicWeights
} from '../../src/lib/scoring/screening/topic/gauges';
import { partSignNames } from '../../src/lib/scoring/screening/topic/part-signs';
import { topicSignNames } from '../../src/lib/scoring/screening/topic/signs';
import { mean } from '../../src/lib/scoring/statistics';
import { chooseParts, percent, printTable, type Suite } from '../suite';
import { fitTopicWeights } from '../topic/fit';
import { drawTrials, type Trial } from '../topic/trials';

const weightsFile = new URL('../../src/lib/scoring/screening/topic/weights.json', import.meta.url);
const kinds = ['offTopic', 'padded', 'honest'] as const;
/** Each group of corpora is judged by weights that were fitted without it. */
const heldOut = [['set7', 'set8'], ['set1', 'set2'], ['set3', 'set4', 'set5', 'set6'], ['ellipse']];

/** The share of each kind of text that either check refers. */
function referredShares(trials: Trial[], weights: TopicWeights): string[] {
  const results = trials.map((trial) => {
    const { offTopic, padded } = learnGauges(trial.learned, 0, weights);
    const isReferred = ({ topic, parts }: Signs): boolean =>
      weigh([topic], offTopic.weights) > offTopic.limit ||
      weigh(parts, padded.weights) > padded.limit;
    return kinds.map((kind) => trial[kind].map((signs) => Number(isReferred(signs))));
  });
  return kinds.map((_, at) => percent(mean(results.flatMap((result) => result[at]))));
}

function printCarryOver(trials: Trial[]): void {
  const sizes = [...new Set(trials.map(({ size }) => size))];
  const rows = heldOut.flatMap((group) => {
    const isHeld = (name: string): boolean => group.some((held) => name.endsWith(held));
    const weights = fitTopicWeights(trials.filter(({ corpora }) => !corpora.some(isHeld)));
    return sizes.map((size) => {
      const own = trials.filter((trial) => isHeld(trial.name) && trial.size === size);
      return [group.join(', '), size, ...referredShares(own, weights)];
    });
  });
  const header = ['Left out of the fit', 'Essays known', 'Off topic', 'Padded', 'Honest'];
  printTable('Referred, on training folds', header, rows);
}

async function refit(trials: Trial[]): Promise<void> {
  const fitted = fitTopicWeights(trials);
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toPrecision(3)) : value;
  const options = { ...(await resolveConfig(weightsFile)), parser: 'json' };
  writeFileSync(weightsFile, await format(JSON.stringify(fitted, rounded), options));
  const table = (names: string[], ...columns: number[][]): string[][] =>
    names.map((name, at) => [name, ...columns.map((column) => column[at].toFixed(2))]);
  const { offTopic, padded, paddedAlone } = fitted;
  const topicRows = table(topicSignNames, offTopic.weights, offTopic.byFocus);
  printTable('Off topic', ['Sign', 'Weight', 'By focus'], topicRows);
  const partRows = table(partSignNames, padded.weights, paddedAlone.weights);
  printTable('Padded', ['Sign', 'Weight', 'With no marker'], partRows);
}

/** `fit` rewrites the weights, and so runs only when it is named. */
export const run: Suite = async (corpora, parts) => {
  const wants = chooseParts(parts, ['carry-over'], ['fit']);
  const trials = drawTrials(corpora);
  if (wants('fit')) await refit(trials);
  if (wants('carry-over')) printCarryOver(trials);
};
