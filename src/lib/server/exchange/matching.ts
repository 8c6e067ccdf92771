import { stemOf, type Writer } from './reading/writers';

export interface KnownStudent {
  id: number;
  name: string;
  email?: string | null;
  username?: string | null;
  studentNumber?: string | null;
  canvasId?: string | null;
}

/** The students whom a row could be about. Only a list of one is a match. */
export type FindStudents<Student> = (writer: Writer, label?: string) => Student[];

/** In lower case, and without accents or punctuation. */
export function nameWords(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A name with its words in any order, and without case, accents or punctuation. */
export function nameKey(name: string): string {
  return nameWords(name).sort().join(' ');
}

/** Whether two names could be one person's: either is missing, or they share a word. */
export function mayBeSameName(one = '', other = ''): boolean {
  const words = nameWords(other);
  return !one || !other || nameWords(one).some((word) => words.includes(word));
}

/** Canvas names a file "okoroada", and nothing says where a family name begins. */
function runTogether(name: string): string[] {
  const words = nameWords(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
}

/** Names inside a longer one, as "Ada Okoro" is in the file name "Essay 2 - Ada Okoro". */
function namesWithin(name: string): string[] {
  const words = nameWords(name).slice(0, 20);
  const ofLength = (length: number): string[] =>
    words.slice(length - 1).map((_, at) => nameKey(words.slice(at, at + length).join(' ')));
  return [2, 3, 4].flatMap(ofLength);
}

/** Two children may share a name, so a name never outweighs a different number or address. */
function contradicts(student: KnownStudent, writer: Writer): boolean {
  return (['canvasId', 'studentNumber', 'email'] as const).some((field) => {
    const [known, given] = [student[field], writer[field]];
    return known && given && known.toLowerCase() !== given.toLowerCase();
  });
}

/** Finds students by any of their keys, in any case. */
function indexBy<Student>(
  students: Student[],
  keysOf: (student: Student) => (string | null | undefined)[]
): (key?: string) => Student[] {
  const index = new Map<string, Student[]>();
  for (const student of students) {
    for (const key of keysOf(student)) {
      if (key) index.getOrInsert(key.toLowerCase(), []).push(student);
    }
  }
  return (key = '') => index.get(key.toLowerCase()) ?? [];
}

/** The students who have any of a writer's numbers, address or username. */
export function identifierFinder<Student extends KnownStudent>(
  students: Student[]
): FindStudents<Student> {
  const [byCanvasId, byNumber, byEmail, byUsername] = (
    ['canvasId', 'studentNumber', 'email', 'username'] as const
  ).map((field) => indexBy(students, (student) => [student[field]]));
  return ({ canvasId, studentNumber, email, username }) => [
    ...new Set([
      ...byCanvasId(canvasId),
      ...byNumber(studentNumber),
      ...byEmail(email),
      ...byUsername(username),
      ...byEmail(username)
    ])
  ];
}

/** Matches by identifiers first and by name last. It never picks between two who fit. */
export function studentFinder<Student extends KnownStudent>(
  students: Student[]
): FindStudents<Student> {
  const byIdentifiers = identifierFinder(students);
  const byName = indexBy(students, ({ name }) => [nameKey(name)]);
  const byJoinedName = indexBy(students, ({ name }) => runTogether(name));

  return (writer, label) => {
    const stem = stemOf(writer);
    const name = writer.name ?? stem ?? '';
    const fitting = (found: Student[]): Student[] =>
      found.filter((one) => !contradicts(one, writer));
    // A column called "id", or a file's name, often holds one of the school's own identifiers.
    const handle = Object.values(writer).some(Boolean) ? stem : label;
    const attempts = [
      () => byIdentifiers(writer),
      () => fitting(byName(nameKey(name))),
      () => fitting(byJoinedName(nameWords(name).join(''))),
      () => fitting(byIdentifiers({ studentNumber: handle, username: handle })),
      () => fitting(namesWithin(writer.fileName ?? '').flatMap((key) => byName(key)))
    ];
    for (const attempt of attempts) {
      const found = attempt();
      if (found.length > 0) return [...new Set(found)];
    }
    return [];
  };
}
