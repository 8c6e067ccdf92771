import { mayBeSameName } from '../matching';
import type { Entry } from '../reading/entries';
import type { Upload } from '../reading/upload';
import { isPlatformSubmission, stemOf, writerOfFile } from '../reading/writers';

/** An entry, with a key that stays the same while a person corrects the columns. */
export type Item = Entry & { key: number };

export function hasMarks({ scores }: Entry): boolean {
  return Object.keys(scores).length > 0;
}

/** What the same response is called in another file. A document also goes by its bare name. */
function linksOf({ label, writer }: Entry): string[] {
  return [label, stemOf(writer), writer.canvasId && `Canvas ${writer.canvasId}`].filter(
    (link) => link !== undefined
  );
}

/** Gives a text what a row of another file says about it. */
export function absorb(item: Item, row: Item): void {
  const known = Object.entries(row.writer).filter(([, value]) => value);
  item.writer = { ...item.writer, ...Object.fromEntries(known) };
  item.isLate ||= row.isLate;
  item.standIns ??= row.standIns;
  item.groups = { ...item.groups, ...row.groups };
  item.scores = { ...item.scores, ...row.scores };
  item.secondScores = { ...item.secondScores, ...row.secondScores };
}

/**
 * Joins the rows of a gradebook, worksheet or table of marks to the texts that they are about.
 * Rows that are left with neither text nor marks are students who handed nothing in.
 */
export function joinEntries(entries: Entry[]): Item[] {
  const items = entries.map((entry, key): Item => ({ ...entry, key }));
  // Moodle's zip repeats the typed answers that its worksheet holds.
  const isRow = ({ text, row, writer }: Item): boolean =>
    text === undefined || (row !== undefined && writer.participant !== undefined);
  const texts = new Map<string, Item[]>();
  for (const item of items.filter((one) => !isRow(one))) {
    for (const link of new Set(linksOf(item))) texts.getOrInsert(link, []).push(item);
  }
  return items.filter((item) => {
    if (!isRow(item)) return true;
    // Moodle numbers participants afresh for each assignment, and names a group's files by the group's number.
    const isTheirs = ({ writer }: Item): boolean =>
      !writer.participant || mayBeSameName(writer.name, item.writer.name);
    const about = linksOf(item)
      .map((link) => texts.get(link))
      .find((found) => found?.length === 1 && isTheirs(found[0]));
    if (about) absorb(about[0], item);
    return !about && (item.text !== undefined || hasMarks(item));
  });
}

/** Those who handed in on their platform, but nothing that could be read. Their keys follow the entries'. */
export function unreadItems({ unreadable }: Upload, entries: Entry[]): Item[] {
  const submissions = unreadable.map(({ file }) => file).filter(isPlatformSubmission);
  if (submissions.length === 0) return [];
  const byLink = Map.groupBy(entries, (entry) => linksOf(entry).at(-1));
  const byLabel = Map.groupBy(submissions, (file) => writerOfFile(file).label);
  return [...byLabel].flatMap(([label, [file]], at) => {
    const rows = byLink.get(label) ?? [];
    if (rows.some(({ text }) => text !== undefined)) return [];
    const { writer } = writerOfFile(file);
    const named = rows.find(
      (row) => !writer.participant || mayBeSameName(writer.name, row.writer.name)
    );
    const nothing = { scores: {}, secondScores: {}, groups: {} };
    return { ...nothing, key: entries.length + at, file, label, writer: named?.writer ?? writer };
  });
}
