import { hashText } from '../random';
import { mean } from '../statistics';
import type { Example } from './types';

/** With many marks a fold's model loses little by seeing fewer of them, and each fold costs more. */
function foldCount(marks: number): number {
  return marks > 600 ? 3 : 5;
}

function compare(first: string, second: string): number {
  return first < second ? -1 : Number(first > second);
}

/** Sorts by text, in an order that looks random, so that nothing depends on how the items came. */
export function inSettledOrder<Item>(
  items: Item[],
  seed: number,
  textOf: (item: Item) => string,
  tieBreakOf: (item: Item) => string = () => ''
): Item[] {
  return items
    .map((item) => ({ item, hash: hashText(textOf(item), seed) }))
    .sort(
      (first, second) =>
        first.hash - second.hash ||
        compare(textOf(first.item), textOf(second.item)) ||
        compare(tieBreakOf(first.item), tieBreakOf(second.item))
    )
    .map(({ item }) => item);
}

/**
 * A fold for each example, given in settled order. Texts that differ only in case and spacing share
 * a fold. Folds get like shares of high and low marks: otherwise holding out high marks lowers the
 * mean that the model learns, which makes a marker trained on few marks look worse than it is.
 */
export function assignFolds(examples: Example[]): number[] {
  const count = foldCount(examples.length);
  const twins = Map.groupBy(examples.keys(), (at) =>
    examples[at].analysis.text.toLowerCase().replace(/\s+/g, ' ').trim()
  );
  const groups = [...twins.values()]
    .map((members) => {
      const scores = members.flatMap((at) => Object.values(examples[at].scores));
      return { members, level: mean(scores.sort((first, second) => first - second)) };
    })
    .sort((first, second) => first.level - second.level);

  const folds: number[] = [];
  groups.forEach(({ members }, rank) => {
    const turn = rank % (2 * count);
    for (const at of members) folds[at] = turn < count ? turn : 2 * count - 1 - turn;
  });
  return folds;
}
