import type { Finding, Sentence } from '../types';

export function findSlips(text: string, sentences: Sentence[]): Finding[] {
  return sentences
    .flatMap(({ tokens }) => tokens.filter(({ isMisspelt }) => isMisspelt))
    .map(({ start, end, corrected }) => ({ start, end, kind: 'spelling', replacement: corrected }));
}
