import { hashText } from '../../random';
import { lookUp } from '../../text/lexicon';
import { parseText } from '../../text/parse';
import { perObject } from '../../text/remember';
import type { ParsedText, Span, Token } from '../../text/types';
import { normalise, vectorSize } from '../../text/vectors';
import { wordMap, wordSet } from '../../text/word-list';
import { isOnAScale } from './opposites';
import { isStanceWord, placeTerms, type Placing } from './stance';
import { stemOf } from './stem';
import type { Subject } from './subject';
import { meaningOf, rarityOf } from './word-meaning';
import { isGenotype } from './wording-key';

/** One word of an answer, as it was most likely meant. */
export interface Word extends Span, Placing {
  /** Its letters as they stand, in lower case but for a genotype. Empty for the second half of "don't". */
  written: string;
  lemma: string;
  stem: string;
  /** Of the stem, as a signed integer. */
  hash: number;
  tag: string;
  /** Its place among the text's tokens. */
  token: number;
  sentence: number;
  /** Counted from 0 over the whole text. */
  clause: number;
  /** Whether it says something of the subject. An idea is such a word. */
  isIdea: boolean;
  /** A number, or a letter that names something. No other word can stand in for it. */
  isLabel: boolean;
  /** From 0 to 1. */
  rarity: number;
}

export interface Answer {
  words: Word[];
  ideas: Word[];
}

const numbers = wordMap(`one:1 two:2 three:3 four:4 five:5 six:6 seven:7 eight:8 nine:9 ten:10
  eleven:11 twelve:12 twenty:20 hundred:100 thousand:1000`);
const fillers = wordSet(`be have do thing also very really just then so too therefore however
  there still well even only`);
const signs = /^[\p{Sm}%]$/u;
const labelRarity = 0.6;

function lemmaOf(term: Token, meant: string): string {
  if (meant === term.corrected) return term.lemma;
  const { noun, verb } = lookUp(meant);
  return (term.tag === 'VERB' ? verb || noun : noun || verb) || meant;
}

/** "B" in "plastic B", and "A" too where it cannot be the article. */
function isLetter(terms: Token[], at: number): boolean {
  const { lower, text } = terms[at];
  if (!/^[a-hj-z]$/.test(lower) || terms[at].kind !== 'word') return false;
  const isFollowed = /^(?:noun|plural|adj|name|degree|num|participle|ing)$/.test(
    terms[at + 1]?.role
  );
  return lower !== 'a' || !isFollowed || (text === 'A' && at > 0);
}

/** A number with its minus sign, if one stands just before it and is not a hyphen. */
function numberOf(text: string, { start, lower }: Token): string {
  const isNegative = /(?:^|[\s(=])[-−–]$/.test(text.slice(Math.max(start - 2, 0), start));
  const value = Number(lower.replace(/,(?=\d{3})/g, ''));
  return (isNegative ? '-' : '') + (Number.isFinite(value) ? String(value) : lower);
}

function writtenForm(text: string, term: Token): string {
  if (term.kind === 'number') return numberOf(text, term);
  return isGenotype(term.text) ? term.text : term.lower;
}

function readWords(subject: Subject, { text, tokens, sentences }: ParsedText): Word[] {
  const words: Word[] = [];
  let [token, firstClause] = [0, 0];
  sentences.forEach((sentence, sentenceAt) => {
    const placings = placeTerms(sentence);
    sentence.terms.forEach((term, at) => {
      while (tokens[token].start < term.start) token++;
      const isSign = signs.test(term.text);
      if (term.kind !== 'word' && term.kind !== 'number' && !isSign) return;
      const isNamed = isLetter(sentence.terms, at) || isGenotype(term.text);
      const written = writtenForm(text, term);
      const spelt = term.kind !== 'word' || isNamed ? written : lemmaOf(term, subject.meant(term));
      const lemma = numbers.get(spelt) ?? spelt;
      const isLabel = term.kind !== 'word' || isNamed || lemma !== spelt;
      const stem = isLabel ? lemma : stemOf(lemma);
      const tells = (term.isContent || isOnAScale(stem)) && !fillers.has(lemma);
      words.push({
        start: term.start,
        end: term.end,
        written: words.at(-1)?.token === token ? '' : written,
        lemma,
        stem,
        hash: hashText(stem) | 0,
        tag: term.tag,
        token,
        sentence: sentenceAt,
        clause: firstClause + placings[at].clause,
        stance: placings[at].stance,
        isCondition: placings[at].isCondition,
        side: placings[at].side,
        isIdea: isLabel || (tells && !isStanceWord(term)),
        isLabel,
        rarity: isLabel ? labelRarity : rarityOf(lemma)
      });
    });
    firstClause += (placings.at(-1)?.clause ?? 0) + 1;
  });
  return words;
}

const readerFor = perObject((subject: Subject) =>
  perObject((text: ParsedText): Answer => {
    const words = readWords(subject, text);
    const ideas = words.filter(({ isIdea }) => isIdea);
    // An answer such as "no" or "above it" has nothing but its small words to go on.
    return { words, ideas: ideas.length > 0 ? ideas : words };
  })
);

/** A text's words with spelling corrected towards the task's, and the stance that each is held in. */
export function readAnswer(subject: Subject, text: ParsedText): Answer {
  return readerFor(subject)(text);
}

export function ideasIn(subject: Subject, text: string): Word[] {
  return readAnswer(subject, parseText(text)).ideas;
}

/** What some ideas are about, with common words counting for less. Of length 1, or all zeros. */
export function gistOf(ideas: Pick<Word, 'lemma' | 'rarity'>[]): Float32Array {
  const total = new Float32Array(vectorSize);
  for (const { lemma, rarity } of ideas) {
    const vector = meaningOf(lemma);
    for (let at = 0; at < vectorSize; at++) total[at] += rarity * vector[at];
  }
  return normalise(total);
}

/** Splits words, which come in order, wherever one of their counts moves on. */
export function splitBy(words: Word[], part: 'sentence' | 'clause'): Word[][] {
  const parts: Word[][] = [];
  words.forEach((word, at) => {
    if (word[part] !== words[at - 1]?.[part]) parts.push([]);
    parts[parts.length - 1].push(word);
  });
  return parts;
}
