import type { Span } from '../../text/types';

export interface Misspelling extends Span {
  written: string;
  /** Null when no word is near. */
  correction: string | null;
  /** How many letters must change to give the correction. */
  lettersOff: number | null;
}

export interface LongWord extends Span {
  written: string;
  syllables: number;
  /** Shorter, commoner words of the same sense, in the same form. Often there are none. */
  simpler: string[];
}

export interface RelevantSentence extends Span {
  /** From 0 to 1: how near it is to what the question is about. */
  relevance: number;
}

/**
 * The four kinds of feedback on a short answer. Each has a `summary` for a student to read. Beyond the
 * right spelling of a word that the student tried, it gives away no key point or model answer.
 */
export interface AnswerFeedback {
  spelling: {
    summary: string;
    misspellings: Misspelling[];
    /** The mean share of a misspelt word's letters that are wrong, or null with none to measure. */
    deviation: number | null;
  };
  readability: { summary: string; longWords: LongWord[] };
  creativity: {
    summary: string;
    words: number;
    differentWords: number;
    connectives: Span[];
  };
  /** `least` is null for an answer of one sentence, and both are for an empty one. */
  relevance: { summary: string; most: RelevantSentence | null; least: RelevantSentence | null };
}
