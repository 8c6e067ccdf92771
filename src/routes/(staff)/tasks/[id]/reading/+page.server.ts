import { requireTask } from '#lib/server/access.ts';
import { withForm } from '#lib/server/form.ts';
import { runOnThread } from '#lib/server/jobs/threads.ts';
import {
  addFromWikipedia,
  addReading,
  removeReading,
  wikipediaApi
} from '#lib/server/tasks/readings.ts';
import { prose } from '#lib/server/tasks/task-form.ts';
import { counted } from '#lib/wording.ts';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const readingForm = z.object({
  title: z.string().trim().min(1, 'Give the reading a title.').max(200),
  text: prose.refine(Boolean, 'Paste in the text.')
});
const phrasesForm = z.object({
  phrases: prose
    .transform((text) => text.split('\n').flatMap((line) => line.trim() || []))
    .refine(({ length }) => length >= 1 && length <= 8, 'Give from one to eight phrases.')
    .refine(
      (lines) => lines.every(({ length }) => length <= 100),
      'Keep each phrase to 100 characters.'
    )
});

export const load: PageServerLoad = async ({ locals, params }) => {
  const { id, title, readings, prompt } = requireTask(locals.user, params.id, 'edit');
  const phrases = await runOnThread('keyPhrases', { prompt });
  return { id, title, readings, phrases, host: new URL(wikipediaApi()).host };
};

export const actions: Actions = {
  add: ({ locals, params, request }) => {
    const task = requireTask(locals.user, params.id, 'edit');
    return withForm(request, readingForm, (reading) => addReading(task, locals.user, reading));
  },
  remove: ({ locals, params, request }) => {
    const task = requireTask(locals.user, params.id, 'edit');
    return withForm(request, z.object({ title: z.string() }), ({ title }) =>
      removeReading(task, locals.user, title)
    );
  },
  fetch: ({ locals, params, request }) => {
    const task = requireTask(locals.user, params.id, 'edit');
    return withForm(request, phrasesForm, async ({ phrases }) => {
      const added = await addFromWikipedia(task, locals.user, phrases);
      if (added === 0) return { message: 'Nothing new was found. Try other phrases.' };
      return { message: `Added ${counted(added, 'reading')}. Remove any that miss the subject.` };
    });
  }
};
