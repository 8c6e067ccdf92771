import { takeTurnToWrite } from '#lib/server/db/turns.ts';
import { makeClass } from '#lib/server/demo/people.ts';
import { readSample } from '#lib/server/demo/samples.ts';
import { addResponses } from '#lib/server/marking/responses.ts';
import { addFromWikipedia, addReading, removeReading } from '#lib/server/tasks/readings.ts';
import { suggestKeyPoints } from '#lib/server/tasks/key-points.ts';
import { insightInto } from '#lib/server/tasks/insight.ts';
import { createTask, findTask, setTask } from '#lib/server/tasks/task.ts';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSchool } from '../school';
import { startWikipedia } from './wikipedia-mock';

const answers = readSample('plant-in-the-cupboard');

test('key points are suggested from a model answer, and asked for when there is none', async () => {
  openSchool();
  const draft = { prompt: 'Why did the plant die?', source: '', guide: '', modelAnswers: [] };
  await expect(suggestKeyPoints(draft)).rejects.toThrow('Write one of those first');
  const { suggested } = await suggestKeyPoints({
    ...draft,
    modelAnswers: ['Plants need light to make food.']
  });
  expect(suggested.join()).toContain('light');
});

test('reading from Wikipedia joins the teacher’s own, once, and only her phrases are sent', async () => {
  const { teacher } = openSchool();
  const wikipedia = await startWikipedia();
  vi.stubEnv('MARKROOM_WIKIPEDIA_API', wikipedia.address);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    wikipedia.stop();
  });
  const task = createTask(teacher, { ...answers.task, readings: [] });
  const titles = () => findTask(task.id)!.readings.map(({ title }) => title);
  addReading(task, teacher, { title: 'Notes', text: 'Leaves make food.' });
  expect(await addFromWikipedia(task, teacher, ['light'])).toBe(1);
  expect(await addFromWikipedia(task, teacher, ['light'])).toBe(0);
  expect(wikipedia.asked).toEqual(['light', 'light']);
  expect(titles()).toEqual(['Notes', 'About light (Wikipedia, CC BY-SA)']);
  removeReading(task, teacher, 'Notes');
  expect(titles()).toHaveLength(1);

  // What arrives during a long write waits for it to end.
  const adding = addFromWikipedia(task, teacher, ['water']);
  await takeTurnToWrite(async () => {
    await Promise.race([adding, wait(300)]);
    expect(titles()).toHaveLength(1);
  });
  expect(await adding).toBe(1);
});

test('insight finds the most missed key point and the commonest slip with no marks and no marker', async () => {
  const { teacher } = openSchool();
  const keyPoints = ['The cupboard had no light.', 'Chlorophyll makes leaves green.'];
  const task = createTask(teacher, { ...answers.task, keyPoints });
  const assignment = setTask(task, makeClass('8S', [teacher], []), teacher);
  const texts = [
    'The cupboard had no light becuase it was shut.',
    'The cupboard had no light, and chlorophyll makes leaves green.'
  ];
  const [lacking] = addResponses(
    assignment,
    texts.map((text) => ({ text, origin: 'import' }))
  );
  const { points, slips, skills } = await insightInto(assignment, teacher);
  expect(points.map(({ label, ids }) => [label, ids])).toEqual([
    [keyPoints[1], [lacking]],
    [keyPoints[0], []]
  ]);
  expect(slips).toMatchObject([
    {
      label: 'Spelling slips',
      detail: '1 in all, such as “becuase” for “because”.',
      ids: [lacking]
    }
  ]);
  expect(skills).toEqual([]);
});
