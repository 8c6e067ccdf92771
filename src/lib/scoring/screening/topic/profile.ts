import { hashText } from '../../random';
import { once } from '../../text/remember';
import type { ParsedText } from '../../text/types';
import { meaningOf, tallyUses, type Tally, type Use } from '../vocabulary';

/** One of the rare or repeated words that say most of what a text is about. */
export interface Theme {
  /** Its position among the text's uses. */
  use: number;
  weight: number;
}

/** What the topic checks need of a text, whichever class it is read against. */
export interface Profile extends Tally {
  text: ParsedText;
  hash: number;
  meaning: () => Float32Array;
  /** Weighted to length 1. */
  themes: Theme[];
}

const themesPerEssay = 48;

function themesOf(uses: Use[]): Theme[] {
  let themes: Theme[] = [];
  for (let use = 0; use < uses.length; use++) {
    const { word, count, isContent } = uses[use];
    if (isContent) themes.push({ use, weight: (1 + Math.log(count)) * word.rarity });
  }
  if (themes.length > themesPerEssay) {
    const weights = new Float64Array(themes.map(({ weight }) => weight)).sort();
    const least = weights[themes.length - themesPerEssay];
    themes = themes.filter(({ weight }) => weight >= least);
  }
  const length = Math.sqrt(themes.reduce((square, { weight }) => square + weight * weight, 0));
  for (const theme of themes) theme.weight /= length;
  return themes;
}

export function profileOf(text: ParsedText): Profile {
  const { uses, useAt } = tallyUses(text.words);
  const hash = hashText(text.text) | 0;
  const meaning = once(() => meaningOf(uses));
  return { text, hash, uses, useAt, meaning, themes: themesOf(uses) };
}
