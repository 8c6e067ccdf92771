import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { db } from '#lib/server/db/index.ts';
import { memberships, users } from '#lib/server/db/schema/accounts.ts';
import { makeClass } from '#lib/server/demo/people.ts';
import { previewResponses } from '#lib/server/exchange/importing/receiving.ts';
import { listStudents } from '#lib/server/exchange/students.ts';
import { responsesOf } from '#lib/server/markers/evidence.ts';
import { allScores, standingOf } from '../school';
import { docx } from './files';
import { marked, openClass, stored, totals } from './class';

describe('importing responses', () => {
  test('nothing is stored before confirming, and importing twice adds nothing', async () => {
    const { offer, bring, ids } = openClass();
    const before = totals();
    const preview = await offer(marked, 'blind=yes&unmatched=new');
    expect(preview.rows.map(({ owner }) => owner)).toEqual([ids[0], 'new']);
    expect(totals()).toEqual(before);

    await preview.confirm();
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
    await expect(preview.confirm()).rejects.toThrow(/row 3/);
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
    await expect(preview.confirm()).rejects.toThrow();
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
    expect(await previewResponses(assignment, head, preview.url)).toBeUndefined();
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
    await (await offerRoster({ 'a.csv': list })).confirm();
    expect((await offerRoster({ 'a.csv': list })).changes).toEqual([]);
    const other = makeClass('8Y', [teacher], []);
    await (await offerRoster({ 'a.csv': list }, '', other)).confirm();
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
    await (await offerRoster({ 'a.csv': 'Name,Username\nAda Okoro,Head' })).confirm();
    expect(listStudents(group.id)).toMatchObject([{ name: 'Ada Okoro', username: null }]);
    expect(db.select().from(users).where(eq(users.id, head.id)).get()).toEqual(head);
  });

  test('an existing account gets no address, and only new accounts are vouched for', async () => {
    const { offerRoster, teacher, group } = openClass(['Ada Okoro']);
    const files = {
      'a.csv': 'Name,Email\nAda Okoro,someone@else.example\nSam Lee,sam@school.example'
    };
    await (await offerRoster(files)).confirm();
    const [ada, sam] = listStudents(group.id);
    expect([ada.email, sam.email]).toEqual([null, 'sam@school.example']);
    await (await offerRoster(files, '', makeClass('8Y', [teacher], []))).confirm();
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
    await (
      await offerRoster(files, 'headings.0=no&role.0.0=lastName&role.0.1=firstName')
    ).confirm();
    expect(listStudents(group.id).map(({ name }) => name)).toEqual(['Ada Okoro', 'Sam Lee']);
  });

  test('a file of several classes waits for a choice', async () => {
    const { offerRoster, group } = openClass([]);
    const files = { 'a.csv': 'Name,Class\nAda Okoro,English\nSam Lee,Biology' };
    expect(await offerRoster(files)).toMatchObject({
      sections: ['Biology', 'English'],
      fault: expect.stringMatching(/Choose one/)
    });
    await (await offerRoster(files, 'section=Biology')).confirm();
    expect(listStudents(group.id).map(({ name }) => name)).toEqual(['Sam Lee']);
  });
});
