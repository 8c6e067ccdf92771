import type { Span } from '../text/types';

export type ScreeningCode =
  | 'blank'
  | 'too-short'
  | 'not-english'
  | 'nonsense'
  | 'repeated'
  | 'copied'
  | 'off-topic'
  | 'padded'
  | 'unfamiliar'
  | 'concern';

/** Why a text should go to a person. Never shown to a student. */
export interface ReferralReason {
  code: ScreeningCode;
  /** One plain sentence for the teacher. */
  message: string;
  /** The evidence in the text. */
  spans: Span[];
}

/** What a teacher reads for each code. */
export const screeningLabels: Record<ScreeningCode, string> = {
  blank: 'Blank',
  'too-short': 'Too short',
  'not-english': 'Not in English',
  nonsense: 'Does not read as sentences',
  repeated: 'Repeats itself',
  copied: 'Copied',
  'off-topic': 'Off topic',
  padded: 'Padded',
  unfamiliar: 'Unlike the marked responses',
  concern: 'Possible concern'
};

/** Ways to try for marks without earning them, as a teacher reads them. */
export const trickLabels = {
  doubled: 'Pasting the response twice',
  padded: 'Padding with unrelated text',
  shuffled: 'Shuffling the words',
  keywords: 'A list of key words',
  'off-topic': 'Writing on another topic',
  prompt: 'Pasting the prompt'
} as const;

export type Trick = keyof typeof trickLabels;

/** How often a trick was referred or earned nothing. */
export interface GamingResult {
  trick: Trick;
  tried: number;
  resisted: number;
}
