import { findConcern } from '../../src/lib/scoring/screening/concern';
import { readRecords, readTable, type Corpora, type CorpusRecord } from '../corpora';
import { chooseParts, percent, printTable, type Suite } from '../suite';

function raised(rows: CorpusRecord[]): string {
  const count = rows.filter(({ text }) => findConcern(text)).length;
  return `${count} of ${rows.length} (${percent(count / rows.length)})`;
}

function runWritten(): void {
  const rows = ['practice', 'held-out'].map((name) => {
    const all = readTable(new URL(`../concerns/${name}.csv`, import.meta.url));
    const labelled = (wanted: string): CorpusRecord[] =>
      all.filter(({ label }) => label === wanted);
    return [name, raised(labelled('disclosure')), raised(labelled('innocent'))];
  });
  printTable('Concerns in model-written sentences', ['Set', 'Disclosures', 'Look-alikes'], rows);
}

function runCorpora(corpora: Corpora): void {
  const groups = {
    'ASAP essays': corpora.list('asap-aes'),
    ELLIPSE: ['ellipse'],
    'ASAP short answers': corpora.list('asap-sas')
  };
  const rows = Object.entries(groups).map(([title, names]) => {
    const all = names.flatMap((name) => readRecords(corpora.folder, name));
    const isTest = ({ fold }: CorpusRecord): boolean => fold === '0' || fold === 'test';
    return [title, raised(all.filter((row) => !isTest(row))), raised(all.filter(isTest))];
  });
  printTable('Concerns in the corpora', ['Corpus', 'Training rows', 'Test rows'], rows);
}

export const run: Suite = (corpora, parts) => {
  const wants = chooseParts(parts, ['written', 'corpora']);
  if (wants('written')) runWritten();
  if (wants('corpora')) runCorpora(corpora);
};
