/** What a file says of a student. Any of it may be missing. */
export interface Writer {
  name?: string;
  email?: string;
  username?: string;
  /** The school's own number for the student. */
  studentNumber?: string;
  /** The `ID` of a Canvas gradebook. */
  canvasId?: string;
  /** Moodle's participant number, which holds for one assignment only. */
  participant?: string;
  /** A loose file's name and folder, which may hold a name among other words. */
  fileName?: string;
}

/** Files with the same label are parts of one response. */
interface Submission {
  label: string;
  writer: Writer;
  isLate?: boolean;
}

const canvasName = /^([^_/]*)_(LATE_)?(\d+)_(?:\d+_[^/]+|(?:text|link)\.html)(?:\/|$)/;
const canvasAnonymousName = /^(LATE_)?anon_([^_/]+)_/;
const moodleName = /(?:^|\/)([^/]+?)_(\d+)_assignsubmission_/;

function platformWriter(path: string): Submission | undefined {
  const moodle = moodleName.exec(path);
  if (moodle) {
    const [, name, participant] = moodle;
    const writer = name === 'Participant' ? { participant } : { name, participant };
    return { label: `Participant ${participant}`, writer };
  }
  // The zip may have been unpacked into a folder and zipped again.
  for (const name of [path, path.slice(path.indexOf('/') + 1)]) {
    const anonymous = canvasAnonymousName.exec(name);
    if (anonymous)
      return { label: `Anonymous ${anonymous[2]}`, writer: {}, isLate: !!anonymous[1] };
    const canvas = canvasName.exec(name);
    if (canvas) {
      const [, joinedName, late, canvasId] = canvas;
      return {
        label: `Canvas ${canvasId}`,
        writer: { name: joinedName, canvasId },
        isLate: !!late
      };
    }
  }
}

/** Canvas makes a page for a typed answer or a link, and heads it with the task and the student's name. */
export function canvasPageOf(path: string): 'text' | 'link' | undefined {
  const page = /(?:^|\/)(?:[^_/]*_(?:LATE_)?\d+|(?:LATE_)?anon_[^_/]+)_(text|link)\.html$/.exec(
    path
  );
  return page?.[1] as 'text' | 'link' | undefined;
}

export function isPlatformSubmission(path: string): boolean {
  return platformWriter(path) !== undefined;
}

/** Whether all that is known of a name is Canvas's "okoroada". */
export function isCanvasFileName({
  name,
  canvasId
}: {
  name?: string;
  canvasId?: string | null;
}): boolean {
  return Boolean(canvasId) && /^[^\s\p{Lu}]+$/u.test(name ?? '');
}

/** Who wrote a file, going by its path. */
export function writerOfFile(path: string): Submission {
  const fileName = path.replace(/\.[^./]+$/, '');
  return platformWriter(path) ?? { label: path, writer: { fileName } };
}

/** "Okoro, Ada" as "Ada Okoro". */
export function naturalName(name: string): string {
  const [family, given, ...suffixes] = name.split(',').map((part) => part.trim());
  return (given ? [given, family, ...suffixes].join(' ') : family).replace(/\s+/g, ' ');
}

/** A loose file's name without its folder. */
export function stemOf({ fileName }: Writer): string | undefined {
  return fileName?.split('/').at(-1);
}

/** The name that a new student would get. */
export function nameOf(writer: Writer): string | undefined {
  return writer.name ?? writer.email ?? writer.username ?? stemOf(writer)?.replaceAll('_', ' ');
}
