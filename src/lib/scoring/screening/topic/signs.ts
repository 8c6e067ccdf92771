import { likenessToNearest } from './neighbours';
import type { Reading } from './reading';

/** "Dwelt" signs weigh each word by the log of its uses, so a word used once adds nothing to them. */
export const topicSignNames = [
  'strongest core word',
  'core words',
  'fit',
  'strangeness',
  'rarity',
  'nearness in meaning',
  'dwelling',
  'dwelt fit',
  'dwelt core',
  'dwelt strangeness',
  'dwelt rarity',
  'small words',
  'fit of small words',
  'dwelt strangeness of small words',
  'voice',
  'likeness to the closest essays',
  'likeness to a wider circle'
];

function contentSigns({ text, uses, standings }: Reading): number[] {
  let [strongest, core, fit, strangeness, rarity, nearness] = [0, 0, 0, 0, 0, 0];
  let [dwelt, dweltFit, dweltCore, dweltStrangeness, dweltRarity] = [0, 0, 0, 0, 0];
  for (let at = 0; at < uses.length; at++) {
    const { word, count, isContent } = uses[at];
    if (!isContent) continue;
    const standing = standings[at];
    strongest = Math.max(strongest, standing.core * Math.log(1 + count));
    core += standing.core;
    fit += standing.fit;
    strangeness += standing.strangeness;
    rarity += word.rarity;
    nearness += standing.nearness;
    const dwelling = Math.log(count);
    dwelt += dwelling;
    dweltFit += dwelling * standing.fit;
    dweltCore += dwelling * standing.core;
    dweltStrangeness += dwelling * standing.strangeness;
    dweltRarity += dwelling * word.rarity;
  }
  const totals = [fit, strangeness, rarity, nearness];
  totals.push(dwelt, dweltFit, dweltCore, dweltStrangeness, dweltRarity);
  return [
    Math.log(0.1 + strongest),
    Math.log(0.1 + core / Math.sqrt(text.words.length)),
    ...totals.map((total) => total / uses.length)
  ];
}

/** Small words such as "I", "was" and "should" show the kind of writing, whatever its subject. */
function voiceSigns({ text, uses, standings }: Reading): number[] {
  let [small, fit, dweltStrangeness, voice] = [0, 0, 0, 0];
  for (let at = 0; at < uses.length; at++) {
    const { word, count, isContent } = uses[at];
    if (isContent) continue;
    const likelier = Math.log(standings[at].rate / word.general);
    small += 1;
    fit += likelier;
    dweltStrangeness += Math.log(count) * standings[at].strangeness;
    voice += count * likelier;
  }
  const shares = [small, fit, dweltStrangeness].map((total) => total / uses.length);
  return [...shares, voice / text.words.length];
}

/** Signs that a whole text is on the class's topic, in the order of their names. */
export function topicSigns(reading: Reading): number[] {
  const { close, wide } = likenessToNearest(reading);
  const likeness = [Math.log(0.05 + close), Math.log(0.05 + wide)];
  return [...contentSigns(reading), ...voiceSigns(reading), ...likeness];
}
