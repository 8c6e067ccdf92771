import { hireMarker } from '#lib/server/markers/appointments.ts';
import { db } from '#lib/server/db/index.ts';
import { analyses } from '#lib/server/db/schema/responses.ts';
import { inPost } from '#lib/server/markers/in-post.ts';
import { progressOf } from '#lib/server/marking/release.ts';
import { finishedMarks } from '#lib/server/tasks/distribution.ts';
import { insightInto } from '#lib/server/tasks/insight.ts';
import { listResponses } from '#lib/server/tasks/response-list.ts';
import { arrangeAccess } from '#lib/server/tasks/student-record.ts';
import { expect, test } from 'vitest';
import { essays, openSchool, runJobs, standingOf, userOf } from '../school';
import { alter, edit, listing } from './edits';

const { criteria } = essays.task;

// One test, because each marker takes seconds to train.
test('an automarker’s marks stay blind, and give way to arrangements, double marking and a new scale', async () => {
  const { task, teacher, head, train, handIn } = openSchool();
  const budget = { misses: 0.5, confidence: 0.5 };
  const hiring = {
    post: 'automarker',
    criteria: criteria.map(({ key }) => key),
    reason: 'A trial.',
    budget
  } as const;
  hireMarker(await train(60), head, hiring);
  const { assignment, ids, studentIds } = handIn(essays.responses.slice(60, 80));
  await runJobs();

  const checked = ids.filter((id) => standingOf(id).need === 'spot-check');
  const kept = finishedMarks(assignment.id, teacher).map(({ responseId }) => responseId);
  expect(checked).toHaveLength(5);
  expect(kept.length).toBeGreaterThan(1);
  const shown = listResponses(assignment, teacher, listing()).responses.filter(({ mark }) => mark);
  expect(shown.map(({ id }) => id).sort()).toEqual(kept.toSorted());
  const { skills, explained, slips } = await insightInto(assignment, teacher);
  expect(slips.length).toBeGreaterThan(0);
  db.delete(analyses).run();
  expect((await insightInto(assignment, teacher)).slips).toEqual(slips);
  expect(explained).toBe(kept.length);
  expect(skills.length).toBeGreaterThan(0);
  expect(skills.flatMap((skill) => skill.ids).filter((id) => !kept.includes(id))).toEqual([]);

  const student = userOf(studentIds[ids.indexOf(kept[0])]);
  arrangeAccess(student, teacher, { isAlwaysMarkedByPerson: true, exempt: [] });
  expect(standingOf(kept[0])).toMatchObject({ need: 'mark', hasMarkerScore: false });

  alter(assignment.id, teacher, { doubleShare: 1 });
  expect(progressOf(assignment.id).marked).toBe(0);
  alter(assignment.id, teacher, { doubleShare: 0 });
  expect(standingOf(kept[1]).hasMarkerScore).toBe(true);

  edit(task.id, teacher, { criteria: criteria.map((one) => ({ ...one, name: `${one.name}!` })) });
  expect(inPost(task.id)).toHaveLength(1);
  const preview = edit(task.id, teacher, { criteria: criteria.slice(1) }, 'convert')!;
  expect(preview.stopped).toHaveLength(1);
  expect(inPost(task.id)).toEqual([]);
  expect(standingOf(kept[1])).toMatchObject({ need: 'mark', total: null });
}, 120_000);
