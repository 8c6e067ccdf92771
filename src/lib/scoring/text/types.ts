/** A stretch of a text, in UTF-16 offsets. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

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
}

export interface Sentence extends Span {
  tokens: Token[];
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
