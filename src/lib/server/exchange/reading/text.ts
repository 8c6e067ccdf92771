import { isUtf8 } from 'node:buffer';
import { limits } from '../../../limits';
import { countWords, formatCount } from '../../../wording';
import { FileError } from './file';

const byteOrderMarks: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

export function isUtf16(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 2) in byteOrderMarks;
}

/** Excel saves UTF-8, UTF-16 behind a byte-order mark, or Windows-1252. */
export function encodingOf(bytes: Buffer): string {
  return byteOrderMarks[bytes.toString('hex', 0, 2)] ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

export function decodeText(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** The same writing gives the same string, whichever program saved it. */
export function tidyText(text: string): string {
  if (!/[^ -~]/.test(text)) return text.trim();
  return text
    .replaceAll('\0', '')
    .replaceAll('\u00a0', ' ')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join('\n')
    .normalize('NFC')
    .trim();
}

function tooLong(limit: number, unit: string, file: string, row?: number): FileError {
  const reason = `the text has more than ${formatCount(limit)} ${unit}, the limit for a response.`;
  return new FileError(file, reason, row);
}

export function checkWordCount(text: string, file: string, row?: number): void {
  if (text.length < 2 * limits.responseWords) return;
  if (countWords(text.slice(0, limits.responseCharacters)) > limits.responseWords) {
    throw tooLong(limits.responseWords, 'words', file, row);
  }
}

export function checkResponseLength(text: string, file: string, row?: number): void {
  checkWordCount(text, file, row);
  if (text.length > limits.responseCharacters) {
    throw tooLong(limits.responseCharacters, 'characters', file, row);
  }
}
