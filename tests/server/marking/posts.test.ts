import { requireResponse } from '#lib/server/access.ts';
import { db } from '#lib/server/db/index.ts';
import { departments } from '#lib/server/db/schema/accounts.ts';
import { markerFiles } from '#lib/server/db/schema/markers.ts';
import { marks } from '#lib/server/db/schema/marking.ts';
import { rubrics } from '#lib/server/db/schema/tasks.ts';
import { stopThreads } from '#lib/server/jobs/threads.ts';
import { endAppointment, hireMarker } from '#lib/server/markers/appointments.ts';
import { isEvidence, isMarked, responsesOf } from '#lib/server/markers/evidence.ts';
import { inPost } from '#lib/server/markers/in-post.ts';
import { unansweredSuspension } from '#lib/server/markers/suspension.ts';
import { deskFor } from '#lib/server/marking/desk.ts';
import { nextInQueue } from '#lib/server/marking/queue.ts';
import { progressOf, releaseMarks } from '#lib/server/marking/release.ts';
import { releasedResults } from '#lib/server/marking/results.ts';
import { countUnread } from '#lib/server/notifications/notify.ts';
import { isNotNull } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { allScores, essays, openTrainedSchool, runJobs, standingOf } from '../school';

const criteria = essays.task.criteria.map(({ key }) => key);
const newClass = essays.responses.slice(150, 180);
const firing = (by) => ({ by, ending: 'fired', reason: 'Not for me.' });

async function hired(post, work = newClass, settings = {}) {
  const school = await openTrainedSchool();
  // Forty marks cannot prove the default budget.
  const budget = { misses: 0.3, confidence: 0.8 };
  const hiring = { post, criteria, budget, reason: 'A trial.' };
  const appointment = hireMarker(school.marker, school.head, hiring);
  const handed = school.handIn(work, settings);
  const desk = (id) => deskFor(requireResponse(school.teacher, id), school.teacher);
  const needing = (need) => handed.ids.filter((id) => standingOf(id).need === need);
  const markAsSample = (id) => school.mark(id, work[handed.ids.indexOf(id)].scores);
  return { ...school, ...handed, appointment, desk, needing, markAsSample };
}

describe('an automarker', () => {
  test('marks what it is fit to, refers the rest, and releases nothing', async () => {
    const { ids, assignment, teacher, task, desk, needing } = await hired('automarker', [
      ...newClass,
      essays.responses[97],
      essays.responses[110]
    ]);
    await runJobs();
    expect(ids.slice(-2).map((id) => [standingOf(id).total, desk(id).referrals[0].code])).toEqual([
      [null, 'blank'],
      [null, 'too-short']
    ]);
    expect(needing(null).length).toBeGreaterThan(10);
    const { reasons } = desk(needing(null)[0]).criteria[0].suggestion;
    expect(reasons.skills.reduce((sum, { amount }) => sum + amount, reasons.base)).toBeCloseTo(
      reasons.raw,
      2
    );
    expect(releasedResults(ids).size).toBe(0);
    expect(() => releaseMarks(assignment, teacher)).toThrow('5 spot checks to mark');
    expect(responsesOf(task).filter(isMarked)).toHaveLength(40);

    const check = desk(needing('spot-check')[0]);
    expect([check.referrals, check.criteria.filter(({ suggestion }) => suggestion)]).toEqual([
      [],
      []
    ]);
  });

  test('that is fired gives back its unreleased marks, and keeps its released ones', async () => {
    const school = await hired('automarker');
    await runJobs();
    for (const id of school.ids.filter((id) => standingOf(id).need)) school.markAsSample(id);
    releaseMarks(school.assignment, school.teacher);
    const before = school.ids.map(standingOf);
    const later = school.handIn(essays.responses.slice(70, 90));
    await runJobs();
    const stored = db.select().from(marks).all().length;

    endAppointment(school.appointment, firing(school.teacher));
    expect(progressOf(later.assignment.id)).toMatchObject({ mark: 20, marked: 0 });
    expect(school.ids.map(standingOf)).toEqual(before);
    expect(db.select().from(marks).all()).toHaveLength(stored);
  });

  test('that is fired with work in flight marks none of it', async () => {
    const { appointment, teacher, assignment } = await hired('automarker');
    endAppointment(appointment, firing(teacher));
    await runJobs();
    expect(progressOf(assignment.id).mark).toBe(30);
    expect(db.select().from(marks).where(isNotNull(marks.appointmentId)).all()).toEqual([]);
  });

  test('that fails gives referrals, never zeros', async () => {
    const { ids } = await hired('automarker');
    db.update(markerFiles)
      .set({ bytes: Buffer.from('damaged') })
      .run();
    // A new thread has not yet decoded the marker.
    await stopThreads();
    await runJobs();
    expect(new Set(ids.map((id) => `${standingOf(id).need} ${standingOf(id).total}`))).toEqual(
      new Set(['referral null'])
    );
  });

  test('hands a class’s criterion back when the class’s spot checks all miss on it', async () => {
    const { task, mark, needing, desk } = await hired('automarker', newClass, {
      spotCheckShare: 0.2
    });
    await runJobs();
    const kept = needing(null);
    for (const id of needing('spot-check')) {
      expect(needing(null)).toEqual(expect.arrayContaining(kept));
      const { scores } = standingOf(id);
      const agreed = Object.fromEntries(criteria.map((key) => [key, scores[key]?.score ?? 3]));
      mark(id, { ...agreed, conventions: agreed.conventions > 3 ? 1 : 6 });
    }
    expect(inPost(task.id)).toHaveLength(1);
    expect(kept.length).toBeGreaterThan(5);
    expect(needing('referral')).toEqual(expect.arrayContaining(kept));
    expect(desk(kept[0]).referrals.map(({ message }) => message)).toEqual([
      'The marker missed too many of this class’s spot checks on Conventions.'
    ]);
  });

  test('is suspended when its spot checks keep missing', async () => {
    const { task, teacher, head, marker, mark, needing, assignment } = await hired(
      'automarker',
      newClass,
      {
        spotCheckShare: 0.8
      }
    );
    await runJobs();
    while (inPost(task.id).length > 0) {
      const [id] = needing('spot-check');
      const far = Object.entries(standingOf(id).scores).map(([key, { score }]) => [
        key,
        score > 3 ? 1 : 6
      ]);
      mark(id, { ...allScores(1), ...Object.fromEntries(far) });
    }
    const { marked, mark: unmarked } = progressOf(assignment.id);
    expect(marked).toBeLessThan(12);
    expect([marked + unmarked, countUnread(head.id)]).toEqual([30, 1]);
    expect(() => hireMarker(marker, teacher, { post: 'automarker', criteria })).toThrow(
      'It was suspended'
    );
    expect(unansweredSuspension(task.id)).toMatchObject({
      markerId: marker.id,
      reason: expect.stringContaining('spot checks')
    });
    hireMarker(marker, teacher, { post: 'assistant', criteria });
    expect(unansweredSuspension(task.id)).toBeUndefined();
  });

  test('refers totals next to a grade boundary', async () => {
    const { ids, needing, desk } = await hired('automarker');
    db.update(rubrics)
      .set({ boundaries: [{ grade: 'Pass', from: 14 }] })
      .run();
    await runJobs();
    const near = ids.filter((id) => desk(id).referrals.some(({ code }) => code === 'boundary'));
    expect(near.length).toBeGreaterThan(0);
    expect(near.filter((id) => ![13, 14].includes(standingOf(id).total))).toEqual([]);
    expect(needing(null).filter((id) => [13, 14].includes(standingOf(id).total))).toEqual([]);
  });

  test('below the bar needs a head, a reason and a department that allows it', async () => {
    const { teacher, head, marker } = await openTrainedSchool();
    const hiring = { post: 'automarker', criteria };
    expect(() => hireMarker(marker, teacher, { ...hiring, reason: 'Please.' })).toThrow(
      'ask your head'
    );
    expect(() => hireMarker(marker, head, hiring)).toThrow('Give your reason');
    expect(hireMarker(marker, head, { ...hiring, reason: 'A trial.' }).isOverride).toBe(true);
    db.update(departments).set({ allowsAutomarking: false }).run();
    expect(() => hireMarker(marker, head, { ...hiring, reason: 'A trial.' })).toThrow(
      'does not allow'
    );
  });
});

test('an assistant marks nothing, and only the responses that come blind are evidence', async () => {
  const { teacher, task, assignment, desk, markAsSample } = await hired('assistant');
  await runJobs();
  expect(progressOf(assignment.id).marked).toBe(0);
  const blind = [];
  for (let done = 0; done < 10; done++) {
    const id = nextInQueue(teacher, { assignment: assignment.id, need: 'mark' });
    if (!desk(id).criteria[0].suggestion) blind.push(id);
    markAsSample(id);
  }
  expect(blind).toHaveLength(2);
  expect(
    responsesOf(task)
      .filter(isEvidence)
      .slice(40)
      .map(({ id }) => id)
  ).toEqual(blind.toSorted((a, b) => a - b));
});

test('a second marker stays unseen, and refers only a large disagreement', async () => {
  const { desk, mark, needing } = await hired('second-marker');
  await runJobs();
  const [id] = needing('mark');
  expect(desk(id).criteria[0].suggestion).toBeUndefined();
  mark(id, { ideas: 1, organisation: 6, style: 1, conventions: 6 });
  expect(desk(id).referrals).toMatchObject([{ code: 'disagreement' }]);
  mark(id, { ideas: 1, organisation: 6, style: 1, conventions: 6 });
  expect(standingOf(id)).toMatchObject({ need: null, total: 14 });
});
