import { InputError } from '../../../input-error';
import { limits } from '../../../limits';
import { formatCount } from '../../../wording';

export interface NamedFile {
  /** What the person calls it: a path they typed, an upload's name or a path inside a zip. */
  name: string;
  bytes: Buffer;
}

/** A smaller file is read whole in less time than anyone notices. */
export const largeFileBytes = 4 * 1024 * 1024;

/** What a message calls the files of one upload. */
export function nameOfAll(files: { name: string }[]): string {
  return files.length === 1 ? files[0].name : `${files.length} files`;
}

export function formatSize(bytes: number): string {
  return `${Math.ceil(bytes / 1024 / 1024)} MB`;
}

/** A cell or heading as an error message shows it: on one line, and cut short. */
export function quote(value: string): string {
  const line = value.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ');
  return `“${line.length > 40 ? `${line.slice(0, 40)}…` : line}”`;
}

/** A fault in one file. `reason` is the message without the file's name. */
export class FileError extends InputError {
  readonly reason: string;

  constructor(file: string, reason: string, row?: number) {
    super(`${file}${row === undefined ? '' : `, row ${row}`}: ${reason}`);
    this.reason = reason;
  }
}

export function checkUploadSize(name: string, size: number): void {
  if (size <= limits.uploadBytes) return;
  const limit = formatSize(limits.uploadBytes);
  throw new FileError(name, `this is ${formatSize(size)}, and the limit is ${limit}.`);
}

export function tooManyRows(name: string): FileError {
  return new FileError(name, `it has more than ${formatCount(limits.uploadRows)} rows, the limit.`);
}

export function extensionOf(name: string): string {
  return /\.([^./\\]+)$/.exec(name)?.[1].toLowerCase() ?? '';
}

/** What a file can turn out to be, as a message names it. */
export const fileTypes = {
  zip: 'a zip archive',
  pdf: 'a PDF',
  oldOffice: 'an old-style or password-protected Office file',
  picture: 'a picture',
  rtf: 'a Rich Text document',
  binary: 'a file of a type that Markroom does not read',
  text: 'plain text'
} as const;

/** Judges by content, as files are often renamed. DOCX and XLSX are zips. */
export function typeOf({ bytes }: NamedFile): keyof typeof fileTypes {
  const start = bytes.toString('latin1', 0, 1024);
  const magic = bytes.toString('hex', 0, 12);
  if (/^504b(0304|0506)/.test(magic)) return 'zip';
  if (start.startsWith('%PDF-')) return 'pdf';
  if (magic.startsWith('d0cf11e0')) return 'oldOffice';
  if (/^(89504e47|ffd8ff|474946383[79]61|.{8}6674797068656963)/.test(magic)) return 'picture';
  if (start.startsWith('{\\rtf')) return 'rtf';
  if (/^(fffe|feff)/.test(magic)) return 'text';
  const controls = bytes.subarray(0, 1024).filter((byte) => byte < 9 || (byte > 13 && byte < 27));
  return controls.length > 3 && controls.length > start.length / 50 ? 'binary' : 'text';
}
