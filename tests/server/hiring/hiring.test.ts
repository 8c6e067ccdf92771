import { requireAppointment, requireMarker } from '#lib/server/access.ts';
import { db } from '#lib/server/db/index.ts';
import { markerTexts } from '#lib/server/db/schema/markers.ts';
import { auditEntries } from '#lib/server/db/schema/records.ts';
import { rubrics, tasks } from '#lib/server/db/schema/tasks.ts';
import { makeClass } from '#lib/server/demo/people.ts';
import { readSample } from '#lib/server/demo/samples.ts';
import { readTextTable } from '#lib/server/exchange/reading/table.ts';
import { writeCsv } from '#lib/server/exchange/writing/sheet.ts';
import { jobsFinished } from '#lib/server/jobs/runner.ts';
import { endAppointment, hireMarker } from '#lib/server/markers/appointments.ts';
import { findBehind } from '#lib/server/markers/behind.ts';
import { changeBudget } from '#lib/server/markers/budget.ts';
import { readCandidates } from '#lib/server/markers/candidates.ts';
import { compareTwo } from '#lib/server/markers/comparison.ts';
import { removeOutsideMarker } from '#lib/server/markers/discarding.ts';
import { readRecord } from '#lib/server/markers/record.ts';
import { scorecardOf } from '#lib/server/markers/scorecards.ts';
import { lendersTo } from '#lib/server/markers/lenders.ts';
import { markersOf } from '#lib/server/markers/markers.ts';
import { addOutsideMarker, sheetToScore } from '#lib/server/markers/outside.ts';
import { listResponses } from '#lib/server/markers/response-list.ts';
import { startLoan } from '#lib/server/markers/training.ts';
import { addMarks } from '#lib/server/marking/marks.ts';
import { releaseMarks } from '#lib/server/marking/release.ts';
import { addResponses } from '#lib/server/marking/responses.ts';
import { createTask, findTask, setTask } from '#lib/server/tasks/task.ts';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { essays, openSchool, openTrainedSchool, runJobs, standingOf } from '../school';

const criteria = essays.task.criteria.map(({ key }) => key);
const [key] = criteria;
const url = new URL('http://localhost/');
const loose = { misses: 0.3, confidence: 0.8 };
const behind = (marker, query) => findBehind(marker, new URLSearchParams(query)).rows;
const tableOf = (rows, name = 'Vendor.csv') =>
  readTextTable({ name, bytes: Buffer.from(writeCsv(rows)) }, criteria);

async function automarking(budget) {
  const school = await openTrainedSchool();
  const hiring = { post: 'automarker', criteria, budget, reason: 'A trial.' };
  const { id } = hireMarker(school.marker, school.head, hiring);
  const handed = school.handIn(essays.responses.slice(150, 162));
  await runJobs();
  const markAsSample = (id) => school.mark(id, handed.work[handed.ids.indexOf(id)].scores);
  return {
    ...school,
    ...handed,
    markAsSample,
    post: requireAppointment(school.head, id, 'manage')
  };
}

describe('a marker’s file', () => {
  test('opens exactly the responses that each figure counts', async () => {
    const { marker } = await openTrainedSchool();
    const { criteria: cards, total } = scorecardOf(marker);
    const { exact, adjacent, misses, confusion } = cards[key];
    const count = (query) => behind(marker, { criterion: key, ...query }).length;
    expect(['all', 'exact', 'adjacent', 'misses'].map((show) => count({ show }))).toEqual([
      40,
      exact.count,
      adjacent.count,
      misses.count
    ]);
    const { levels, counts } = confusion;
    expect(
      levels.map((person) => levels.map((score) => count({ show: 'cell', person, score })))
    ).toEqual(counts);
    expect(behind(marker, { show: 'exact' })).toHaveLength(total.exact.count);
  });

  test('hides names, and only counts the responses of another teacher’s class', async () => {
    const { marker, teacher, colleague } = await openTrainedSchool();
    const rows = behind(marker, { criterion: key });
    const own = listResponses(teacher, rows, url);
    expect(own.rows.filter(({ name }) => /^Response \w+$/.test(name))).toHaveLength(40);
    expect(listResponses(colleague, rows, url)).toMatchObject({
      rows: [],
      withheld: { elsewhere: 40 }
    });
  });

  test('shows its stored scorecard only while the evidence is what that was worked out from', async () => {
    const { marker } = await openTrainedSchool();
    // No working out would give this, so it tells the stored scorecard from a fresh one.
    marker.scorecard.total.n = -1;
    expect(scorecardOf(marker).total.n).toBe(-1);
    for (const change of [
      'update marks set withdrawn_at = 1 where id = 1',
      'update marks set is_blind = 0 where id = 1',
      `update users set groups = '{"House":"Red"}'`,
      "update rubrics set criteria = json_set(criteria, '$[0].weight', 2)"
    ]) {
      db.$client.exec(`begin; ${change}`);
      expect(scorecardOf(marker).total.n, change).toBeGreaterThanOrEqual(39);
      db.$client.exec('rollback');
    }
  });

  test('is recommended only while its predictions and people’s marks bear that out', async () => {
    const { task } = await openTrainedSchool();
    const recommend = () => readCandidates(task).recommendations[key];
    for (const change of [
      `update predictions set criteria = json_set(criteria, '$.${key}.score', 1)`,
      'delete from predictions',
      'update marks set is_blind = 0'
    ]) {
      const before = recommend();
      expect(before.status).toBe('recommended');
      expect(recommend()).toBe(before);
      db.$client.exec(`begin; ${change}`);
      expect(recommend().status, change).toBe('more-marks');
      db.$client.exec('rollback');
    }
  });

  test('stays readable after the scale has changed, and a successor is called for', async () => {
    const { marker, task, teacher } = await openTrainedSchool();
    const before = scorecardOf(marker);
    const overall = { ...task.criteria[0], key: 'overall', max: 10 };
    db.insert(rubrics)
      .values({ taskId: task.id, version: 2, scale: 2, criteria: [overall], createdBy: teacher.id })
      .run();
    expect(scorecardOf(marker)).toEqual(before);
    expect(readCandidates(findTask(task.id))).toMatchObject({
      candidates: [],
      outdated: expect.stringContaining('scale has changed')
    });
  });

  test('never lists a waiting spot check, and lists a fired marker’s released marks', async () => {
    const school = await automarking(loose);
    const { marker, teacher, post, ids } = school;
    const listed = (show) =>
      listResponses(teacher, behind(marker, { appointment: post.id, show }), url).rows.map(
        ({ id }) => id
      );
    const waiting = ids.filter((id) => standingOf(id).need === 'spot-check');
    expect(waiting).toHaveLength(5);
    expect(listed('automarked').filter((id) => waiting.includes(id))).toEqual([]);

    for (const id of ids.filter((id) => standingOf(id).need)) school.markAsSample(id);
    releaseMarks(school.assignment, teacher);
    endAppointment(post, { by: teacher, ending: 'fired', reason: 'Too harsh.' });
    const released = ids.filter((id) => standingOf(id).hasMarkerScore);
    expect(released.length).toBeGreaterThan(0);
    expect(listed('released').toSorted()).toEqual(released.toSorted());
    expect(readRecord(marker)).toMatchObject([
      { ending: 'fired', endedBy: teacher.name, standing: { released: released.length } }
    ]);
  });
});

describe('an assistant', () => {
  test('is offered promotion once blind marks carry it over the bar', async () => {
    const { marker, teacher, handIn } = await openTrainedSchool();
    const hire = (post, keys) => hireMarker(marker, teacher, { post, criteria: keys });
    hire('assistant', criteria);
    expect(() => hire('assistant', criteria)).toThrow('already holds that post');
    expect(readRecord(marker)[0].promotable).toEqual([]);

    handIn(essays.responses.slice(40, 70)).markAll();
    await runJobs();
    await jobsFinished(['scorecards']);
    const [{ promotable }] = readRecord(marker);
    expect(promotable).not.toEqual([]);
    expect(hire('automarker', promotable).isOverride).toBe(false);
  });
});

describe('a combined marker', () => {
  test('holds both questions’ texts, and is judged on its own question alone', async () => {
    const { teacher } = openSchool();
    const answers = readSample('plant-in-the-cupboard');
    const [own, other] = [0, 15].map((from) => {
      const task = createTask(teacher, answers.task);
      const assignment = setTask(task, makeClass(`9-${from}`, [teacher], []), teacher);
      const work = answers.responses.slice(from, from + 15);
      const ids = addResponses(
        assignment,
        work.map(({ text }) => ({ text, origin: 'import' }))
      );
      const blind = { round: 'first', pick: 'import', isBlind: true };
      addMarks(
        assignment,
        teacher,
        work.map(({ scores }, at) => ({ ...blind, responseId: ids[at], scores }))
      );
      return task;
    });
    startLoan(own, teacher, 'combined', [other.id]);
    await runJobs();
    expect(markersOf(own.id)).toMatchObject([
      { name: 'Combined 1', scorecard: { total: { n: 15 } } }
    ]);
    expect(db.select().from(markerTexts).all()).toHaveLength(30);
  });
});

describe('changing an error budget', () => {
  test('lets a marker that kept nothing start marking, and is audited', async () => {
    const { marker, teacher, post, ids } = await automarking({ misses: 0.01, confidence: 0.99 });
    expect(ids.filter((id) => standingOf(id).hasMarkerScore)).toEqual([]);
    expect(readRecord(marker)[0].idle).not.toBe('');
    changeBudget(post, teacher, loose);
    expect(readRecord(marker)[0].counts.automarked).toBeGreaterThan(5);
    const entry = db
      .select()
      .from(auditEntries)
      .where(eq(auditEntries.action, 'marker.budget'))
      .get();
    expect(entry.summary).toContain('to 30% at 80% confidence, from 1% at 99% confidence');
  });

  test('restarts the running check only when fewer misses are allowed', async () => {
    const { marker, teacher, post, ids, markAsSample } = await automarking(loose);
    ids.filter((id) => standingOf(id).need === 'spot-check').forEach(markAsSample);
    const checked = () => readRecord(marker)[0].checks.flatMap(({ missed }) => missed).length;
    const before = checked();
    expect(before).toBeGreaterThan(0);
    changeBudget(post, teacher, { ...loose, misses: 0.4 });
    expect(checked()).toBe(before);
    changeBudget(post, teacher, { ...loose, misses: 0.05 });
    expect(checked()).toBe(0);
    endAppointment(post, { by: teacher, ending: 'fired', reason: 'Enough.' });
    expect(() => changeBudget(post, teacher, loose)).toThrow('Only an automarker in post');
  });
});

describe('borrowing', () => {
  test('gives a new task a marker with no evidence, and records whose texts it holds', async () => {
    const { task, teacher, colleague, handIn } = openSchool();
    const { ids, markAll } = handIn();
    markAll();
    const next = createTask(colleague, { ...essays.task, title: 'Next week' });
    expect(lendersTo(next, colleague, 'borrowed')).toEqual([
      { id: task.id, title: task.title, marks: 12 }
    ]);
    startLoan(next, colleague, 'borrowed', [task.id]);
    await runJobs();

    const [borrowed] = markersOf(next.id);
    expect(borrowed).toMatchObject({ name: 'Borrowed 1', marksLearned: 12 });
    expect(
      db
        .select()
        .from(markerTexts)
        .all()
        .map(({ responseId }) => responseId)
        .toSorted()
    ).toEqual(ids.toSorted());
    const hire = (post) =>
      hireMarker(requireMarker(colleague, borrowed.id, 'manage'), colleague, { post, criteria });
    expect(() => hire('automarker')).toThrow('has not cleared the hiring bar');
    expect(hire('assistant').scorecard.criteria[key].n).toBe(0);

    db.update(tasks).set({ isShared: false }).where(eq(tasks.ownerId, teacher.id)).run();
    expect(() => startLoan(next, colleague, 'borrowed', [task.id])).toThrow(
      'Choose at least one task'
    );
  });
});

describe('an outside marker', () => {
  test('is judged on the same evidence, and cannot be hired', async () => {
    const { task, teacher, colleague, marker } = await openTrainedSchool();
    expect(sheetToScore(task, colleague)).toHaveLength(1);
    const truth = new Map(essays.responses.map(({ text, scores }) => [text.trim(), scores[key]]));
    const rows = sheetToScore(task, teacher)
      .slice(1)
      .map(([id, text]) => [id, truth.get(text.trim())]);
    const added = addOutsideMarker(task, teacher, [
      tableOf([['id', key], ...rows, ['stranger', 1]])
    ]);
    expect(added).toMatchObject({ name: 'Vendor', matched: 40, leftOut: 1 });

    const outside = requireMarker(teacher, added.id, 'manage');
    expect(outside.scorecard.criteria[key]).toMatchObject({
      exact: { count: 40 },
      trustworthiness: null
    });
    const { sentence, differences } = compareTwo(task, task.criteria[0], [outside, marker]);
    expect(sentence).toContain('Vendor agrees with you more closely');
    expect(differences).toHaveLength(40 - marker.scorecard.criteria[key].exact.count);
    expect(readCandidates(task).recommendations[key].id).not.toBe(outside.id);
    expect(() => hireMarker(outside, teacher, { post: 'assistant', criteria })).toThrow(
      'cannot be hired'
    );
  });

  test('can be removed, with its earlier imports, whereas a trained marker cannot', async () => {
    const { task, teacher, marker } = await openTrainedSchool();
    const [, [id]] = sheetToScore(task, teacher);
    const [, added] = [1, 2].map((score) =>
      addOutsideMarker(task, teacher, [
        tableOf([
          ['id', key],
          [id, score]
        ])
      ])
    );
    removeOutsideMarker(requireMarker(teacher, added.id, 'manage'), teacher);
    expect(() => removeOutsideMarker(marker, teacher)).toThrow('Only an outside marker');
    expect(markersOf(task.id).map(({ name }) => name)).toEqual([marker.name]);
  });

  test('with a fault in its file is refused by row, and nothing is written', () => {
    const { task, teacher, handIn } = openSchool();
    const { text } = handIn().work[0];
    const adding =
      (...rows) =>
      () =>
        addOutsideMarker(task, teacher, [tableOf(rows)]);
    expect(adding(['text', key], [text, 99])).toThrow(/row 2: .*outside the range/);
    expect(adding(['text', key], [text, 1], [text, 2])).toThrow('row 3: an earlier row');
    expect(adding(['text', 'grade'], [text, 1])).toThrow('no column is headed with a criterion');
    expect(adding(['id', key], ['nobody', 1])).toThrow('no row has both');
    expect(markersOf(task.id)).toEqual([]);
  });
});
