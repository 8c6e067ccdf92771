/** A stretch of a text, in UTF-16 offsets. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** What the lexicon knows of a word. Numbers are 0 and lemmas empty where it knows nothing. */
export interface Entry {
  word: string;
  /** 1 for the commonest word. */
  rank: number;
  /** In the US or UK dictionary in lower case. */
  isSpelt: boolean;
  /** In the US or UK dictionary with a capital. */
  isName: boolean;
  /** On the Dale-Chall list, which most ten-year-olds know. */
  isEasy: boolean;
  /** On the Spache list, for beginning readers. */
  isEarly: boolean;
  /** As a noun, it names something physical. */
  isConcrete: boolean;
  hasVowelSound: boolean;
  syllables: number;
  senses: number;
  /** How many steps its commonest sense lies below the top of WordNet, counting itself. */
  depth: number;
  /** How many common words differ from it in one letter, and in one sound. */
  neighbours: number;
  soundNeighbours: number;
  /** From -5 to 5. */
  sentiment: number;
  /** Its lemma as each part of speech that it can be. */
  noun: string;
  verb: string;
  adjective: string;
  /** Roughly the shares of its uses that are as each part of speech. */
  nounShare: number;
  verbShare: number;
  adjectiveShare: number;
  adverbShare: number;
  /** WordNet's lexicographer files for its commonest senses, such as 5 for animals. */
  nounClass: number;
  verbClass: number;
  /** The same for words whose commonest sense is the same. */
  meaning: number;
}

/**
 * Finer than a part of speech. Verbs are `base`, `s`, `past`, `participle` or `ing`, and `be`, `have`,
 * `do` and `modal` are helping verbs. `subject` is "I", `object` is "me" and `pronoun` can be either.
 * `degree` is "very", `owns` is "'s", `sub` is "because", `cry` is "oh" and `mark` is a hyphen or symbol.
 */
export type Role =
  | 'stop'
  | 'comma'
  | 'mark'
  | 'det'
  | 'num'
  | 'adj'
  | 'noun'
  | 'plural'
  | 'name'
  | 'subject'
  | 'pronoun'
  | 'object'
  | 'wh'
  | 'there'
  | 'base'
  | 's'
  | 'past'
  | 'participle'
  | 'ing'
  | 'be'
  | 'have'
  | 'do'
  | 'modal'
  | 'to'
  | 'not'
  | 'owns'
  | 'prep'
  | 'sub'
  | 'conj'
  | 'adv'
  | 'degree'
  | 'cry';

export interface Token extends Span {
  text: string;
  kind: 'word' | 'number' | 'punctuation' | 'placeholder' | 'other';
  /** Lower case, with plain apostrophes. */
  lower: string;
  /** The word that the writer most likely meant, in lower case. */
  corrected: string;
  /** The dictionary form of `corrected`. */
  lemma: string;
  /** A Universal Dependencies part of speech, such as NOUN. */
  tag: string;
  isMisspelt: boolean;
  /** A noun, main verb, adjective or adverb. */
  isContent: boolean;
  role: Role;
  /** The lexicon's entry for `corrected`. */
  entry: Entry;
}

export interface Sentence extends Span {
  tokens: Token[];
  /** The tokens as grammar sees them: "don't" is "do" and "not", both with its span. */
  terms: Token[];
  paragraph: number;
}

/** A slip in grammar or mechanics. */
export interface Finding extends Span {
  kind: string;
  /** What would mend it, where that is mechanical. */
  replacement?: string;
}

export interface ParsedText {
  text: string;
  tokens: Token[];
  /** The tokens whose kind is `word`. */
  words: Token[];
  sentences: Sentence[];
  findings: Finding[];
}
