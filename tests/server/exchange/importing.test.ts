import { count, eq } from 'drizzle-orm';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { db } from '$lib/server/db';
import { memberships, users } from '$lib/server/db/schema/accounts';
import { marks } from '$lib/server/db/schema/marking';
import { responses } from '$lib/server/db/schema/responses';
import { arrangements } from '$lib/server/db/schema/tasks';
import { makeClass } from '$lib/server/demo/people';
import { planFilling, receiveGradebook } from '$lib/server/exchange/exporting/filling';
import { markSheet } from '$lib/server/exchange/exporting/mark-sheet';
import {
  importResponses,
  previewResponses,
  receiveResponses
} from '$lib/server/exchange/importing/responses';
import { importRoster, previewRoster, receiveRoster } from '$lib/server/exchange/importing/roster';
import { listStudents } from '$lib/server/exchange/students';
import { responsesOf } from '$lib/server/markers/evidence';
import { releaseMarks } from '$lib/server/marking/release';
import { settle } from '$lib/server/marking/settle';
import { setTask } from '$lib/server/tasks/task';
import { allScores, openSchool, standingOf } from '../school';
import { canvasGradebook, docx, germanMoodleWorksheet, pdf, zip } from './files';

type Files = Record<string, string | Buffer>;
const upload = (files: Files) =>
  Object.entries(files).map(([name, content]) => new File([content], name));
const address = (ticket: string, choices: string) =>
  new URL(`http://localhost/?upload=${ticket}&${choices}`);
const stored = () => db.select().from(responses).orderBy(responses.id).all();
const totals = () =>
  [users, responses, marks].map((table) => db.select({ n: count() }).from(table).get()!.n);

function openClass(names = ['Ada Okoro', 'José Núñez']) {
  const school = openSchool();
  const { teacher } = school;
  const group = makeClass('8X', [teacher], names);
  const assignment = setTask(school.task, group, teacher);
  async function offer(files: Files, choices = '') {
    const url = address(await receiveResponses(assignment, teacher, upload(files)), choices);
    const confirm = () => importResponses(assignment, teacher, url.searchParams);
    return { ...previewResponses(assignment, teacher, url)!, confirm, url };
  }
  async function offerRoster(files: Files, choices = '', into = group) {
    const url = address(await receiveRoster(into, teacher, upload(files)), choices);
    return {
      ...previewRoster(into, teacher, url)!,
      confirm: () => importRoster(into, teacher, url.searchParams)
    };
  }
  const bring = async (files: Files, choices = '') => (await offer(files, choices)).confirm();
  function release() {
    // Screening would refer texts as short as these.
    db.update(responses).set({ isScreened: true }).run();
    releaseMarks(assignment, teacher);
  }
  return {
    ...school,
    release,
    group,
    assignment,
    offer,
    offerRoster,
    bring,
    ids: [...group.students.values()]
  };
}

const marked = {
  'marked.csv':
    'Name;Essay;Ideas;Organization;Style;Conventions;ideas_r2\n"Okoro, Ada";First essay.;4;4;4;4;5\nSam Lee;Second essay.;2;2;2;2;'
};

describe('importing responses', () => {
  test('nothing is stored before confirming, and importing twice adds nothing', async () => {
    const { offer, bring, ids } = openClass();
    const before = totals();
    const preview = await offer(marked, 'blind=yes&unmatched=new');
    expect(preview.rows.map(({ owner }) => owner)).toEqual([ids[0], 'new']);
    expect(totals()).toEqual(before);

    preview.confirm();
    expect(totals()).toEqual([before[0] + 1, 2, 3]);
    expect((await offer(marked, 'blind=yes&unmatched=new')).changes).toEqual([]);
    await bring(marked, 'blind=yes&unmatched=new');
    expect(totals()).toEqual([before[0] + 1, 2, 3]);
  });

  test('marks are evidence only once they are declared blind', async () => {
    const { bring, task } = openClass();
    await expect(bring(marked)).rejects.toThrow(/whether these marks were given blind/);
    await bring(marked, 'blind=no');
    expect(responsesOf(task)[0]).toMatchObject({ scores: allScores(4) });
    expect(responsesOf(task)[0].evidence).toEqual({});
    await bring(marked, 'blind=yes');
    expect(responsesOf(task)[0]).toMatchObject({
      evidence: allScores(4),
      secondEvidence: { ideas: 5 }
    });
  });

  test('importing an old file again does not undo a later mark or a later version', async () => {
    const { bring, mark } = openClass();
    await bring(marked, 'blind=no');
    const [{ id }] = stored();
    mark(id, allScores(6));
    await bring(marked, 'blind=no');
    expect(standingOf(id).total).toBe(24);

    await bring({ 'Ada Okoro.txt': 'A better essay.' });
    await bring(marked, 'blind=no');
    expect(stored().map(({ version, isCurrent }) => [version, isCurrent])).toEqual([
      [1, false],
      [1, true],
      [2, true]
    ]);
  });

  test('a bad score names its row and stores nothing, until its column is left out', async () => {
    const { offer, bring } = openClass();
    const files = { 'a.csv': 'id,text,ideas\n1,One,3\n2,Two,9' };
    const preview = await offer(files, 'blind=yes');
    expect(preview.fault).toMatch(/a.csv, row 3: the score “9”/);
    expect(preview.confirm).toThrow(/row 3/);
    await expect(offer({ 'a.csv': 'id,text\n1,"One' })).rejects.toThrow(
      /a.csv, row 2: .*never closed/
    );
    expect(stored()).toEqual([]);
    await bring(files, 'role.0.2=ignore');
    expect(stored().map(({ label }) => label)).toEqual(['1', '2']);
  });

  test('a failure part of the way through leaves no student, response or mark behind', async () => {
    const { offer } = openClass();
    const before = totals();
    const preview = await offer(marked, 'blind=yes&unmatched=new');
    db.$client.exec(
      "create trigger full before insert on marks begin select raise(abort, 'full'); end"
    );
    expect(preview.confirm).toThrow();
    expect(totals()).toEqual(before);
  });

  test('equal answers from different people are all kept, and only once', async () => {
    const { bring } = openClass();
    const nameless = { 'a.csv': 'Answer\nNo light\nNo light' };
    for (const files of [
      { 'a.csv': 'id,text\n1,Dark\n2,Dark' },
      { 'b.csv': 'id,text\n2,Dark\n3,Dark' },
      nameless,
      nameless
    ])
      await bring(files);
    expect(stored().map(({ label }) => label)).toEqual(['1', '2', '3', '', '']);
  });

  test('work that was imported unnamed can be given its student later', async () => {
    const { bring, group } = openClass();
    await bring(marked, 'blind=no');
    await bring(marked, 'blind=no&unmatched=new');
    const sam = listStudents(group.id).find(({ name }) => name === 'Sam Lee')!;
    expect(stored().map(({ studentId }) => studentId)).toEqual([expect.any(Number), sam.id]);
  });

  test('two files with one name are not chosen between, but a form’s later answer stands', async () => {
    const { offer, bring, ids } = openClass();
    const files = { 'Ada Okoro 1.txt': 'One.', 'Ada Okoro 2.txt': 'Two.' };
    expect((await offer(files)).rows.map(({ owner, needsLook }) => [owner, needsLook])).toEqual([
      ['unnamed', true],
      ['unnamed', true]
    ]);
    expect((await offer(files, `owner.1=${ids[0]}`)).rows.map(({ owner }) => owner)).toEqual([
      'unnamed',
      ids[0]
    ]);
    await bring({
      'form.csv': 'Timestamp,Your name,Answer\n1/4/2027,Ada Okoro,Early\n1/5/2027,Ada Okoro,Late'
    });
    expect(stored()).toMatchObject([{ studentId: ids[0], text: 'Late' }]);
  });

  test('a student of another class cannot be chosen, and an upload is its sender’s alone', async () => {
    const { offer, colleague, head, assignment } = openClass();
    const [outsider] = makeClass('8Y', [colleague], ['Out Sider']).students.values();
    const preview = await offer({ 'essay.txt': 'One.' }, `owner.0=${outsider}`);
    expect(preview.rows[0].owner).toBe('unnamed');
    expect(previewResponses(assignment, head, preview.url)).toBeUndefined();
  });

  test('a sheet of marks finds documents that came with it or before it', async () => {
    const { bring } = openClass();
    await bring(
      {
        'Ada Okoro.docx': docx('One.'),
        'Jose Nunez.docx': docx('Two.'),
        'a.csv': 'Student,Ideas\nAda Okoro,5'
      },
      'blind=no'
    );
    await bring({ 'b.csv': 'Student,Ideas\nJosé Núñez,2\nNo Body,1' }, 'blind=no');
    expect(stored().map(({ id }) => standingOf(id).scores.ideas.score)).toEqual([5, 2]);
  });
});

describe('importing a roster', () => {
  test('a student of another class joins with the same account, and a namesake gets a new one', async () => {
    const { offerRoster, teacher, group } = openClass([]);
    const list = 'Name,Email,Gender\nAda Okoro,ADA@school.example,F\nSam Lee,,M';
    (await offerRoster({ 'a.csv': list })).confirm();
    expect((await offerRoster({ 'a.csv': list })).changes).toEqual([]);
    const other = makeClass('8Y', [teacher], []);
    (await offerRoster({ 'a.csv': list }, '', other)).confirm();
    const [first, second] = [listStudents(group.id), listStudents(other.id)];
    expect(second[0]).toEqual({
      ...first[0],
      email: 'ada@school.example',
      groups: { Gender: 'F' }
    });
    expect(second[1].id).not.toBe(first[1].id);
  });

  test('a member of staff’s username is not given to a student', async () => {
    const { offerRoster, group, head } = openClass([]);
    (await offerRoster({ 'a.csv': 'Name,Username\nAda Okoro,Head' })).confirm();
    expect(listStudents(group.id)).toMatchObject([{ name: 'Ada Okoro', username: null }]);
    expect(db.select().from(users).where(eq(users.id, head.id)).get()).toEqual(head);
  });

  test('an existing account gets no address, and only new accounts are vouched for', async () => {
    const { offerRoster, teacher, group } = openClass(['Ada Okoro']);
    const files = {
      'a.csv': 'Name,Email\nAda Okoro,someone@else.example\nSam Lee,sam@school.example'
    };
    (await offerRoster(files)).confirm();
    const [ada, sam] = listStudents(group.id);
    expect([ada.email, sam.email]).toEqual([null, 'sam@school.example']);
    (await offerRoster(files, '', makeClass('8Y', [teacher], []))).confirm();
    const places = db
      .select()
      .from(memberships)
      .where(eq(memberships.userId, sam.id))
      .orderBy(memberships.classId)
      .all();
    expect(places.map(({ isVouched }) => isVouched)).toEqual([true, false]);
  });

  test('a list with no headings keeps its first student', async () => {
    const { offerRoster, group } = openClass([]);
    const files = { 'a.csv': 'Okoro, Ada\nLee, Sam' };
    expect((await offerRoster(files)).tables[0].hasHeadings).toBe(true);
    (await offerRoster(files, 'headings.0=no&role.0.0=lastName&role.0.1=firstName')).confirm();
    expect(listStudents(group.id).map(({ name }) => name)).toEqual(['Ada Okoro', 'Sam Lee']);
  });

  test('a file of several classes waits for a choice', async () => {
    const { offerRoster, group } = openClass([]);
    const files = { 'a.csv': 'Name,Class\nAda Okoro,English\nSam Lee,Biology' };
    expect(await offerRoster(files)).toMatchObject({
      sections: ['Biology', 'English'],
      fault: expect.stringMatching(/Choose one/)
    });
    (await offerRoster(files, 'section=Biology')).confirm();
    expect(listStudents(group.id).map(({ name }) => name)).toEqual(['Sam Lee']);
  });
});

describe('back to the gradebook', () => {
  async function fill(
    { assignment, teacher }: ReturnType<typeof openClass>,
    content: string,
    choices = ''
  ) {
    const ticket = await receiveGradebook(assignment, teacher, new File([content], 'grades.csv'));
    const filling = planFilling(assignment, teacher, address(ticket, choices).searchParams)!;
    return { ...filling, cells: Papa.parse<string[]>(filling.write().toString()).data };
  }

  test('from a Canvas zip: only released marks go in, scaled, and excused is EX', async () => {
    const school = openClass([]);
    const { offer, mark, release, assignment, group } = school;
    const submissions = zip({
      'okoroada_1042_1_a.docx': docx('One.'),
      'nunezjose_1043_2_b.docx': docx('Two.'),
      'leesam_1044_3_c.pdf': pdf([[]], { scanned: true })
    });
    const preview = await offer({ 'submissions.zip': submissions, 'grades.csv': canvasGradebook });
    expect(preview.unreadable).toMatchObject([{ file: 'leesam_1044_3_c.pdf' }]);
    preview.confirm();
    const [ada, jose] = listStudents(group.id);
    expect([ada.name, jose.name]).toEqual(['Ada Okoro', 'José Núñez']);

    mark(stored().find(({ studentId }) => studentId === ada.id)!.id, allScores(3));
    db.insert(arrangements)
      .values({ assignmentId: assignment.id, studentId: jose.id, attendance: 'excused' })
      .run();
    settle(assignment);
    expect((await fill(school, canvasGradebook, 'column=5')).untouched).toEqual([
      { who: 'Ada Okoro', why: 'Not released' }
    ]);
    release();
    const filled = await fill(school, canvasGradebook, 'column=5');
    expect([filled.cells[3][5], filled.cells[4][5], filled.overwritten]).toEqual([
      '11.00',
      'EX',
      1
    ]);
  });

  test('from a blind Moodle zip, by participant', async () => {
    const school = openClass([]);
    await school.bring({ 'a.zip': zip({ 'Participant_18_assignsubmission_file_a.txt': 'One.' }) });
    school.mark(stored()[0].id, allScores(5));
    school.release();
    const { cells } = await fill(school, germanMoodleWorksheet);
    expect([cells[1][4], cells[2][4]]).toEqual(['', '83,33']);
  });

  test('a spreadsheet hides names until release, and gives no zero for absence', async () => {
    const { bring, release, assignment, ids } = openClass(['Ada Okoro', 'José Núñez', 'Kim Park']);
    await bring(marked, 'blind=no&owner.1=skip');
    db.insert(arrangements)
      .values({ assignmentId: assignment.id, studentId: ids[1], attendance: 'absent' })
      .run();
    const empty = Array(7).fill(null);
    expect(JSON.stringify(markSheet(assignment))).not.toContain('Okoro');
    release();
    expect(markSheet(assignment).slice(1)).toEqual([
      ['Ada Okoro', null, null, 'Released', 4, 4, 4, 4, 16, 24, 'Person'],
      ['José Núñez', null, null, 'Absent', ...empty],
      ['Kim Park', null, null, 'Not handed in', ...empty]
    ]);
  });
});
