import type { Span } from '../text/types';

export const screeningCodes = [
  'blank',
  'too-short',
  'not-english',
  'nonsense',
  'repeated',
  'copied',
  'off-topic',
  'padded',
  'unfamiliar',
  'concern'
] as const;

export type ScreeningCode = (typeof screeningCodes)[number];

/** Why a text should go to a person. Never shown to a student. */
export interface ReferralReason {
  code: ScreeningCode;
  /** One plain sentence for the teacher. */
  message: string;
  /** The evidence in the text. */
  spans: Span[];
}
