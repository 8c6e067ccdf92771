import { InputError } from '../../../input-error';
import { limits } from '../../../limits';
import { archiveTypeOf, archiveTypes, freshAllowance, unpack, type Allowance } from './archive';
import {
  checkUploadSize,
  extensionOf,
  FileError,
  fileTypes,
  nameOfAll,
  tooManyRows,
  typeOf,
  type NamedFile
} from './file';
import { countHeadings } from './headings';
import { htmlText } from './html';
import { readTextTable, readWorkbookTable, type Table } from './table';
import { checkResponseLength, checkWordCount, decodeText, tidyText } from './text';
import { canvasPageOf, isPlatformSubmission } from './writers';

/** All that was in the files that a person gave at one time. */
export interface Upload {
  tables: Table[];
  documents: { file: string; text: string }[];
  /** Files that hold no text to mark. They are shown and left out, and never taken as blank. */
  unreadable: { file: string; reason: string }[];
}

export function countEntries({ tables, documents }: Upload): number {
  return tables.reduce((sum, { rows }) => sum + rows.length, documents.length);
}

interface Reading {
  upload: Upload;
  expected: string[];
  allowance: Allowance;
}

/** A class's zip, and in it a student's own. */
const deepestArchive = 2;

const textExtensions = ['txt', 'text', 'md', ''];

function isTextTable({ name, bytes }: NamedFile, expected: string[]): boolean {
  if (['csv', 'tsv', 'tab'].includes(extensionOf(name))) return true;
  // Excel's "Unicode Text" is a table in a .txt file.
  const firstLine = decodeText(bytes.subarray(0, 4096)).split(/[\r\n]/)[0];
  return countHeadings(firstLine.split('\t'), expected) >= 2;
}

function notADocument(name: string, type: string): FileError {
  return new FileError(name, `this is ${type}. Markroom reads DOCX, PDF, HTML and text.`);
}

async function documentText(file: NamedFile, parts?: NamedFile[]): Promise<string> {
  if (parts) {
    const type = archiveTypeOf(parts);
    if (type !== 'docx') throw notADocument(file.name, archiveTypes[type]);
    return (await import('./docx')).docxText(file, parts);
  }
  const type = typeOf(file);
  const extension = extensionOf(file.name);
  if (type === 'pdf') return (await import('./pdf')).pdfText(file);
  if (type !== 'text') throw notADocument(file.name, fileTypes[type]);
  if (textExtensions.includes(extension)) {
    checkWordCount(decodeText(file.bytes.subarray(0, 4 * limits.responseCharacters)), file.name);
    return tidyText(decodeText(file.bytes));
  }
  if (!['html', 'htm'].includes(extension)) {
    const isBroken = ['docx', 'pdf', 'xlsx', 'zip'].includes(extension);
    throw notADocument(
      file.name,
      isBroken ? `not really a .${extension} file` : `a .${extension} file`
    );
  }
  const [html, canvasPage] = [decodeText(file.bytes), canvasPageOf(file.name)];
  if (canvasPage === 'link')
    throw new FileError(file.name, 'the student gave a link, which Markroom does not follow.');
  return htmlText(canvasPage ? html.replace(/<h1>[^\n]{0,1000}?<\/h1>/, '') : html);
}

async function readFile(file: NamedFile, reading: Reading, depth: number): Promise<void> {
  const { upload, expected, allowance } = reading;
  // A spreadsheet that a student handed in is not a table of the class's work.
  const mayBeTable = depth === 0 || !isPlatformSubmission(file.name);
  let isOneResponse = depth > 0;
  try {
    const type = typeOf(file);
    const parts = type === 'zip' ? await unpack(file, allowance) : undefined;
    const archiveType = parts && archiveTypeOf(parts);
    if (parts && archiveType === 'zip' && depth < deepestArchive) {
      isOneResponse = false;
      const folder = depth === 0 ? '' : `${file.name}/`;
      for (const { name, bytes } of parts) {
        await readFile({ name: folder + name, bytes }, reading, depth + 1);
      }
    } else if (mayBeTable && parts && archiveType === 'xlsx') {
      isOneResponse = false;
      upload.tables.push(await readWorkbookTable(file, parts, expected));
    } else if (mayBeTable && type === 'text' && isTextTable(file, expected)) {
      // OneRoster exports hold an empty file for each table that a school does not use.
      if (depth > 0 && file.bytes.length === 0) return;
      isOneResponse = false;
      upload.tables.push(readTextTable(file, expected));
    } else {
      isOneResponse = true;
      const text = await documentText(file, parts);
      checkResponseLength(text, file.name);
      upload.documents.push({ file: file.name, text });
    }
  } catch (error) {
    if (!isOneResponse || allowance.bytes < 0) throw error;
    const reason = error instanceof FileError ? error.reason : 'the file is damaged.';
    upload.unreadable.push({ file: file.name, reason });
  }
}

/** Reads tables, documents and zips of either. One student's bad file does not stop the class's. */
export async function readUpload(files: NamedFile[], expected: string[] = []): Promise<Upload> {
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  checkUploadSize(nameOfAll(files), size);
  const upload: Upload = { tables: [], documents: [], unreadable: [] };
  const reading = { upload, expected, allowance: freshAllowance() };
  for (const file of files) await readFile(file, reading, 0);

  const rows = upload.tables.reduce((sum, table) => sum + table.rows.length, 0);
  if (rows > limits.uploadRows) throw tooManyRows(`${upload.tables.length} tables together`);
  if (upload.tables.length + upload.documents.length > 0) return upload;
  const [first] = upload.unreadable;
  if (first) throw new FileError(first.file, first.reason);
  throw new InputError('There are no files in this upload.');
}
