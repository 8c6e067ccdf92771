import { sum } from '../statistics';
import type { Token } from '../text/types';
import { wordList } from '../text/word-list';
import { strongestStretch, type Stretch } from './stretch';

/**
 * The small words of English, by how they behave. Only these are judged: a learner gets endings and
 * articles wrong, but hardly ever writes "the of" or "my and".
 */
const classes = {
  article: 'the a an',
  possessive: 'my your our their every',
  subject: 'i he she we they',
  object: 'me him us them',
  either: 'you it',
  of: 'of',
  preposition: 'in on at for with from into about by',
  to: 'to',
  and: 'and or but',
  linker: 'because if when',
  be: "is was are were am isn't wasn't aren't weren't",
  modal: "will would can could should might must won't wouldn't can't couldn't",
  auxiliary: "have has had do does did don't doesn't didn't",
  not: 'not',
  clause: "i'm it's that's you're they're i've i'll",
  other: 'that this these those his her its so as then there what which who all some be very',
  stop: '. ! ?',
  comma: ','
};
type WordClass = keyof typeof classes;

/** Classes go by number. Every other word is in the last, which no rule names. */
const classNames = [...Object.keys(classes), 'open'];
const open = classNames.length - 1;
const classOfWord = new Map(
  Object.values(classes).flatMap((words, number) => wordList(words).map((word) => [word, number]))
);

const noNounFollows =
  'article possessive subject object either of preposition to and linker be modal auxiliary not clause stop comma';
const forbidden: Partial<Record<WordClass, string>> = {
  article: `${noNounFollows} other`,
  possessive: `${noNounFollows} other`,
  subject: 'article possessive subject object either of preposition to linker stop comma',
  object: 'object of be modal',
  of: 'subject of preposition to and linker be modal auxiliary not stop comma',
  preposition: 'subject of preposition be modal auxiliary',
  to: 'subject of preposition to and linker be modal',
  and: 'of and stop',
  linker: 'object preposition to and be modal auxiliary stop',
  be: 'object of be modal',
  modal: 'article possessive object of preposition to and linker be modal',
  not: 'subject of be modal not',
  stop: 'object of be comma',
  comma: 'object of comma stop'
};
/** For each class, whether each class may not follow it. */
const rules = classNames.map((first) => {
  const barred = wordList(forbidden[first as WordClass] ?? '');
  return classNames.map((next) => barred.includes(next));
});

/** How often the weakest real writing breaks a rule, as a share of how often a shuffle does. */
const slipShare = 0.15;

export function isSmallWord({ lower, kind }: Token): boolean {
  return kind === 'word' && classOfWord.has(lower);
}

export interface Disorder {
  /** The log of the odds that the whole text was shuffled. */
  whole: number;
  worst: Stretch;
}

/** Compares the pairs of words that English forbids with how many a shuffle of this text would have. */
export function measureDisorder(tokens: Token[]): Disorder {
  const found = tokens.map(({ lower }) => classOfWord.get(lower) ?? open);
  const counts = classNames.map(() => 0);
  for (const number of found) counts[number]++;
  const weights = rules.map((isBarred) => {
    let barred = 0;
    for (let next = 0; next < counts.length; next++) if (isBarred[next]) barred += counts[next];
    const chance = barred / (found.length + 1);
    return Math.log((1 - chance) / (1 - slipShare * chance));
  });
  const slip = -Math.log(slipShare);
  const evidence = found.map((first, at) =>
    rules[first][found.at(at + 1) ?? open] ? slip : weights[first]
  );
  return { whole: sum(evidence), worst: strongestStretch(evidence) };
}
