import type { Explanation } from '../explain/types';
import { spansAsWritten } from '../indices/answers/fair-copy';
import type { Token } from '../text/types';
import type { Marker } from './marker';
import type { MeasuredText, Reader } from './reading';
import { recipeFor } from './recipes/recipe';

type Passages = Explanation['passages'];

const mostPassages = 8;

/** Joins neighbouring tokens that stand out in the same direction, and keeps the weightiest. */
function strongestPassages(tokens: Token[], amounts: Float64Array): Passages {
  let square = 0;
  for (let at = 0; at < amounts.length; at++) square += amounts[at] ** 2;
  const least = Math.sqrt(square / amounts.length);
  const passages: Passages = [];
  let open: Passages[number] | undefined;
  tokens.forEach(({ start, end, kind }, at) => {
    const amount = amounts[at];
    if (amount === 0 || Math.abs(amount) < least || kind === 'punctuation') open = undefined;
    else if (open && open.amount * amount > 0) {
      open.end = end;
      open.amount += amount;
    } else passages.push((open = { start, end, amount }));
  });
  return passages
    .sort((first, second) => Math.abs(second.amount) - Math.abs(first.amount))
    .slice(0, mostPassages);
}

/**
 * Finds, for any criterion, the words of a text that weigh most in its learned wording. They are
 * spans of that text alone, so they show nothing of the texts that the marker learned from.
 */
export function passageFinder(
  { task, sources }: Marker,
  { analysis, written, bags }: MeasuredText
): (reader: Reader) => Passages {
  const apportioners = recipeFor(task)
    .wording.map(({ source }) => ({ source, name: source.feature.name }))
    .filter(({ name }) => name in bags)
    .map(({ source, name }) => ({
      name,
      apportion: source.apportioner(sources[name], analysis, bags[name])
    }));
  return ({ weights }) => {
    const amounts = new Float64Array(analysis.tokens.length);
    for (const { name, apportion } of apportioners) {
      if (name in weights) apportion(weights[name], amounts);
    }
    return spansAsWritten(strongestPassages(analysis.tokens, amounts), analysis.text, written);
  };
}
