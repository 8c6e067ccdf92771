import { InputError } from '#lib/input-error.ts';
import { taskSchema } from '#lib/scoring/task.ts';
import type { z } from 'zod';
import { runOnThread } from '../jobs/threads';
import type { answersForm } from './task-form';

/** Works on a task that is still being written, so it needs no title or rubric. */
export async function suggestKeyPoints(
  fields: z.output<typeof answersForm>
): Promise<{ suggested: string[] }> {
  const criteria = [{ key: 'answer', name: 'Answer', min: 0, max: 1 }];
  const task = taskSchema.parse({ ...fields, title: 'Draft', kind: 'short-answer', criteria });
  const suggested = await runOnThread('keyPoints', { task });
  if (suggested.length > 0) return { suggested };
  throw new InputError(
    'Key points are drawn from the marking guide and model answers. Write one of those first.'
  );
}
