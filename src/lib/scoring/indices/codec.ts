import { parseWith } from '../text/parse';
import { roles } from '../text/roles';
import { setRole } from '../text/terms';
import type { Finding } from '../text/types';
import { textIndices } from './catalogue';
import type { Analysis } from './types';

const valueBytes = textIndices.length * Float32Array.BYTES_PER_ELEMENT;

type Stored = [
  tagLetters: string,
  corrections: [start: number, meant: string][],
  findings: [start: number, end: number, kind: string, replacement?: string][]
];

/** Keeps only what is slow to work out: the values, then the tags, corrections and findings. */
export function encodeAnalysis({ values, sentences, words, findings }: Analysis): Uint8Array {
  const stored: Stored = [
    sentences
      .map(({ terms }) =>
        terms.map(({ role }) => String.fromCharCode(94 + roles.indexOf(role))).join('')
      )
      .join(''),
    words.filter(({ isMisspelt }) => isMisspelt).map(({ start, corrected }) => [start, corrected]),
    findings.map(({ start, end, kind, replacement }) =>
      replacement === undefined ? [start, end, kind] : [start, end, kind, replacement]
    )
  ];
  const parts = [
    new Uint8Array(values.buffer, values.byteOffset, valueBytes),
    Buffer.from(JSON.stringify(stored))
  ];
  return new Uint8Array(Buffer.concat(parts));
}

function storedIn(bytes: Uint8Array): Stored {
  return JSON.parse(new TextDecoder().decode(bytes.subarray(valueBytes)));
}

function findingsIn([, , findings]: Stored): Finding[] {
  return findings.map(([start, end, kind, replacement]) =>
    replacement === undefined ? { start, end, kind } : { start, end, kind, replacement }
  );
}

/** The findings alone, which need neither a parse nor the lexicon. */
export function decodeFindings(bytes: Uint8Array): Finding[] {
  return findingsIn(storedIn(bytes));
}

/** The bytes must come from this text and this `indexSetVersion`. */
export function decodeAnalysis(text: string, bytes: Uint8Array): Analysis {
  const values = new Float32Array(new Uint8Array(bytes.subarray(0, valueBytes)).buffer);
  const stored = storedIn(bytes);
  const [tagLetters, corrections] = stored;
  const meant = new Map(corrections);
  const parsed = parseWith(text, {
    correct: ({ start }) => meant.get(start),
    tag(sentences) {
      let at = 0;
      for (const { terms } of sentences)
        for (const term of terms) setRole(term, roles[tagLetters.charCodeAt(at++) - 94]);
    },
    find: () => findingsIn(stored)
  });
  return { ...parsed, values };
}
