import { guessRoles } from '#lib/server/exchange/reading/columns.ts';
import { tableEntries } from '#lib/server/exchange/reading/entries.ts';
import { flattenOneRoster } from '#lib/server/exchange/reading/one-roster.ts';
import { readTable } from '#lib/server/exchange/reading/table.ts';
import { readUpload } from '#lib/server/exchange/reading/upload.ts';
import { listStudents } from '#lib/server/exchange/students.ts';
import { expect, test } from 'vitest';
import { openClass, stored } from './class';
import { canvasGradebook, criteria, file, pdf, zip } from './files';

test('Canvas’s heading, which names the student, is no part of a typed answer, and a link is no answer', async () => {
  const page = (body: string) =>
    `<html><head><title>Essay 1: Ada Okoro</title></head>\n<body>\n<h1>Essay 1: Ada Okoro</h1>\n${body}</body></html>`;
  const archive = zip({
    'okoroada_LATE_1042_text.html': page('<div><h1>My title</h1><p>Typed.</p></div>'),
    'anon_x7Kp2_text.html': page('<div><p>Unsigned.</p></div>'),
    'leesam_1044_link.html': page('This submission was a url.')
  });
  const { documents, unreadable } = await readUpload([file('submissions.zip', archive)]);
  expect(documents.map(({ text }) => text)).toEqual(['My title\n\nTyped.', 'Unsigned.']);
  expect(unreadable).toMatchObject([{ reason: expect.stringContaining('a link') }]);
});

test('a Moodle number never joins one student’s row to another’s file', async () => {
  const { rows } = await openClass().offer({
    'José Núñez_17_assignsubmission_file_essay.txt': 'His essay.',
    'worksheet.csv': 'Identifier,Full name,Grade,Maximum Grade\nParticipant 17,Ada Okoro,,20.00'
  });
  expect(rows).toMatchObject([{ who: 'José Núñez' }]);
});

async function formEntries(...lines: string[]) {
  const [table, sole] = [await readTable(file('form.csv', lines.join('\n'))), [criteria[0]]];
  return tableEntries(table, guessRoles(table, sole), sole);
}

test('a quiz gives the answer’s own points, and never the total or a zero for what is unmarked', async () => {
  expect(
    await formEntries(
      'Timestamp,Username,Total score,Why?,Why? [Score],Why? [Feedback]',
      '2027/01/04 9:00:01 AM GMT,ada@hill.example,4.00 / 6,No light,4.00 / 6,',
      '2027/01/04 9:00:02 AM GMT,sam@hill.example,0.00 / 6,Too dry,-- / 6,'
    )
  ).toMatchObject([{ text: 'No light', scores: { ideas: 4 } }, { text: 'Too dry' }]);
  const [unmarked] = await formEntries('Timestamp,Score,Why?', '1/4/2027 9:00:01,0 / 6,No light');
  expect(unmarked.scores).toEqual({});
});

test('a form in another language is known by its first column', async () => {
  const entries = await formEntries(
    'Horodateur,Name,Pourquoi ?',
    '04/01/2027 09:00:01,Ada,No light'
  );
  expect(entries).toMatchObject([{ text: 'No light', sentAt: '04/01/2027 09:00:01' }]);
});

test('OneRoster 1.2 keeps roles apart from users', async () => {
  const archive = zip({
    'users.csv': 'sourcedId,enabledUser,givenName,familyName\nu1,true,Ada,Okoro\nu2,true,Tom,Bell',
    'roles.csv':
      'sourcedId,userSourcedId,roleType,role\nr1,u1,primary,student\nr2,u2,primary,teacher'
  });
  const { rows } = flattenOneRoster((await readUpload([file('roster.zip', archive)])).tables)!;
  expect(rows.map(({ cells }) => cells[0])).toEqual(['Ada']);
});

test('a form’s own download has the address under “Username”, and a workbook’s bare zero is no mark', async () => {
  const [entry] = await formEntries(
    'Timestamp,Username,Score,Why?',
    '2027-01-04T09:00:01.000Z,Ada@hill.example,0,No light'
  );
  expect([entry.writer.email, entry.writer.username, entry.scores]).toEqual([
    'ada@hill.example',
    undefined,
    {}
  ]);
});

test.each([
  ['2027/01/04 1:05:00 PM GMT', '2027/01/04 9:00:00 AM GMT', 'Row 2'],
  ['2027/01/04 12:05:00 AM GMT', '2027/01/04 9:00:00 AM GMT', 'Row 3'],
  ['1/14/2027 9:00:00', '1/4/2027 10:00:00', 'Row 2'],
  ['01/02/2027 09:00:00', '31/01/2027 09:00:00', 'Row 2'],
  ['02/01/2027 09:00:00', '01/02/2027 09:00:00', 'Row 3']
])('of a student’s answers at %s and %s, the one used is in %s', async (one, other, used) => {
  const { rows } = await openClass().offer({
    'form.csv': `Timestamp,Name,Why?\n${one},Ada Okoro,No light\n${other},Ada Okoro,Too dry`
  });
  expect(rows.filter(({ outcome }) => outcome === 'New')).toMatchObject([{ where: used }]);
});

test('OneRoster leaves out who has left a class, and keeps who only lacks access', async () => {
  const archive = zip({
    'users.csv':
      'sourcedId,enabledUser,role,givenName,familyName\nu1,true,student,Ada,Okoro\nu2,false,student,Sam,Lee',
    'classes.csv': 'sourcedId,title\nc1,8A\nc2,8B\nc3,7A',
    'enrollments.csv': [
      'classSourcedId,userSourcedId,role,endDate',
      'c1,u1,student,2027-01-04',
      'c2,u1,student,2027-01-05',
      'c1,u2,student,',
      'c3,u1,student,2026-03-01',
      'c3,u2,student,2026-07-20'
    ].join('\n')
  });
  const { tables } = await readUpload([file('roster.zip', archive)]);
  const { rows } = flattenOneRoster(tables, '2027-01-04')!;
  expect(rows.map(({ cells }) => `${cells[0]} ${cells[5]}`)).toEqual([
    'Ada 8B',
    'Sam 8A',
    'Sam 7A'
  ]);
});

test('a newcomer whose only file is a scan joins the class, with no response', async () => {
  const { bring, group } = openClass([]);
  const scan = pdf([[]], { scanned: true });
  const submissions = zip({
    'okoroada_1042_1_a.txt': 'One.',
    'okoroada_1042_2_b.pdf': scan,
    'nunezjose_1043_3_a.pdf': scan,
    'nunezjose_1043_4_b.pdf': scan
  });
  const files = { 'submissions.zip': submissions, 'grades.csv': canvasGradebook };
  await bring(files);
  await bring(files, 'unmatched=new');
  expect(listStudents(group.id).map(({ name }) => name)).toEqual(['Ada Okoro', 'José Núñez']);
  expect(stored().map(({ text }) => text)).toEqual(['One.']);
});

test('a name from a Canvas zip gives way to the gradebook’s, and no other name does', async () => {
  const { offer, offerRoster, group } = openClass([]);
  const preview = await offer({ 'submissions.zip': zip({ 'okoroada_1042_1_a.txt': 'One.' }) });
  expect(preview.cautions).toEqual([expect.stringContaining('runs names together')]);
  await preview.confirm();
  await (await offerRoster({ 'grades.csv': canvasGradebook })).confirm();
  await (await offerRoster({ 'grades.csv': canvasGradebook.replace('Ada', 'Eve') })).confirm();
  expect(listStudents(group.id).map(({ name }) => name)).toEqual(['Ada Okoro', 'José Núñez']);
});
