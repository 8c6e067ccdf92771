import { InputError } from '#lib/input-error.ts';
import { counted } from '#lib/wording.ts';
import { eq } from 'drizzle-orm';
import { audit } from '../../audit/record';
import { db, transaction } from '../../db';
import type { User } from '../../db/schema/accounts';
import { concerns } from '../../db/schema/concerns';
import { responses } from '../../db/schema/responses';
import { addMarks } from '../../marking/marks';
import { addResponses } from '../../marking/responses';
import { settle } from '../../marking/settle';
import type { StoredAssignment } from '../../tasks/task';
import type { Role } from '../reading/columns';
import { documentEntries, tableEntries } from '../reading/entries';
import { mayBeHalves } from '../reading/marks';
import type { Upload } from '../reading/upload';
import { nameOf } from '../reading/writers';
import { enrol, listStudents, schoolFinder, type Student } from '../students';
import { chosenOwners, chosenRoles, responseRoles } from './choices';
import { hasMarks, joinEntries, unreadItems, type Item } from './joining';
import { placeItems, type Placed, type PlacingChoices } from './placing';
import { buildPreview, type Preview } from './preview';
import { chosenRaters, creditFor, type Raters } from './raters';
import { forecastResponses } from './response-forecast';
import { labelOf, planResponses, planUnread, type Step } from './response-plan';

function rolesFor({ task }: StoredAssignment, upload: Upload, query: URLSearchParams): Role[][] {
  return chosenRoles(query, upload.tables, responseRoles(task.criteria), task.criteria);
}

function plan(
  assignment: StoredAssignment,
  upload: Upload,
  query: URLSearchParams
): { steps: Step[]; unmatched: PlacingChoices['unmatched'] } {
  const roles = rolesFor(assignment, upload, query);
  const entries = [
    ...documentEntries(upload.documents),
    ...upload.tables.flatMap((table, at) =>
      tableEntries(table, roles[at], assignment.task.criteria)
    )
  ];
  const items = joinEntries(entries);
  if (items.length === 0) {
    throw new InputError('No writing or marks were found. Say below which column holds them.');
  }
  const students = listStudents(assignment.classId);
  const isFirstList = students.length === 0 && items.some(({ writer }) => writer.name);
  const unmatched =
    (query.get('unmatched') ?? (isFirstList ? 'new' : '')) === 'new' ? 'new' : 'unnamed';
  const place = (some: Item[]): Placed[] =>
    placeItems(some, students, { unmatched, owners: chosenOwners(query) });
  const steps = [
    ...planUnread(place(unreadItems(upload, entries))),
    ...planResponses(assignment, place(items), query.get('blind') === 'yes')
  ];
  return { steps, unmatched };
}

function warnOfHalves({ task }: StoredAssignment, { tables }: Upload, roles: Role[][]): string[] {
  const isHalved = tables.some((table, at) =>
    task.criteria.some((criterion) => {
      const [first, second] = [
        roles[at].indexOf(`mark:${criterion.key}`),
        roles[at].indexOf(`second:${criterion.key}`)
      ];
      return first >= 0 && second >= 0 && mayBeHalves(table, { criterion, first, second });
    })
  );
  return isHalved
    ? [
        'Neither rater uses the top half of the scale. If the mark is their sum, import a column that holds the sum.'
      ]
    : [];
}

export interface ResponsePreview extends Preview {
  /** The questions that these files raise, with the answers so far. */
  unmatched?: PlacingChoices['unmatched'];
  /** Only where there are marks, and of those how many raters'. */
  raters?: Raters & { hasSecond: boolean };
}

export function previewResponseUpload(
  upload: Upload,
  assignment: StoredAssignment,
  by: User,
  address: string
): ResponsePreview {
  const url = new URL(address);
  const query = url.searchParams;
  const roles = rolesFor(assignment, upload, query);
  const questions: Pick<ResponsePreview, 'unmatched' | 'raters'> = {};
  const source = {
    upload,
    roles,
    url,
    roleOptions: responseRoles(assignment.task.criteria),
    students: listStudents(assignment.classId)
  };
  const preview = buildPreview(source, () => {
    const { steps, unmatched } = plan(assignment, upload, query);
    const isUnmatched = ({ owner, writer, isChosen }: Step): boolean =>
      owner === unmatched && !isChosen && nameOf(writer) !== undefined;
    questions.unmatched = steps.some(isUnmatched) ? unmatched : undefined;
    const marked = steps.filter((step) => step.act !== 'skip' && hasMarks(step));
    const hasSecond = marked.some(({ secondScores }) => Object.keys(secondScores).length > 0);
    if (marked.length > 0) questions.raters = { ...chosenRaters(assignment, by, query), hasSecond };
    const forecast = forecastResponses(steps, upload, assignment);
    return {
      ...forecast,
      cautions: [...warnOfHalves(assignment, upload, roles), ...(forecast.cautions ?? [])]
    };
  });
  return { ...preview, ...questions };
}

function enrolOwners(assignment: StoredAssignment, by: User, steps: Step[]): Map<Step, number> {
  const inClass = new Map<unknown, Student>(
    listStudents(assignment.classId).map((student) => [student.id, student])
  );
  const findInSchool = schoolFinder();
  const owned = steps.filter(({ act, owner }) => act !== 'skip' && owner !== 'unnamed');
  const ids = enrol(
    assignment.class,
    by,
    owned.map((entry) => ({
      entry,
      known: entry.owner === 'new' ? findInSchool(entry.writer) : inClass.get(entry.owner)
    }))
  );
  if (new Set(ids).size < ids.length) {
    throw new InputError('Two of these rows belong to one student. Leave one of them out.');
  }
  return new Map(owned.map((step, at) => [step, ids[at]]));
}

export function importResponseUpload(
  upload: Upload,
  assignment: StoredAssignment,
  by: User,
  choices: string
): void {
  const query = new URLSearchParams(choices);
  transaction(() => {
    const { steps } = plan(assignment, upload, query);
    if (!query.has('blind') && steps.some(({ marks }) => marks.length > 0)) {
      throw new InputError('Say first whether these marks were given blind.');
    }
    const owners = enrolOwners(assignment, by, steps);
    const named = steps.filter(({ act }) => act === 'name');
    for (const step of named) {
      const [id, owner] = [step.responseId!, { studentId: owners.get(step) }];
      db.update(responses).set(owner).where(eq(responses.id, id)).run();
      db.update(concerns).set(owner).where(eq(concerns.responseId, id)).run();
    }
    settle(
      assignment,
      named.map(({ responseId }) => responseId!)
    );

    const added = steps.filter(({ act }) => act === 'add' || act === 'replace');
    const texts = added.map((step) => ({
      text: step.text ?? '',
      label: labelOf(step),
      studentId: owners.get(step),
      isLate: step.isLate,
      origin: 'import' as const
    }));
    if (added.length > 0)
      addResponses(assignment, texts).forEach((id, at) => (added[at].responseId = id));
    const raters = chosenRaters(assignment, by, query);
    const marks = steps.flatMap((step) =>
      step.marks.map((mark) => ({
        ...mark,
        ...creditFor(raters, mark.round, step),
        responseId: step.responseId!
      }))
    );
    if (marks.length > 0) addMarks(assignment, by, marks);

    const declared =
      marks.length === 0 ? '' : query.get('blind') === 'yes' ? ', declared blind,' : ', not blind,';
    const naming =
      named.length > 0 ? `, and put names to ${counted(named.length, 'response')}` : '';
    const summary = `imported ${counted(added.length, 'response')} and ${counted(marks.length, 'mark')}${declared} for ${assignment.class.name}${naming}`;
    audit({ by, task: assignment.task, action: 'responses.imported', summary });
  });
}
