import { requireTask } from '$lib/server/access';
import { download } from '$lib/server/exchange/download';
import { writeCsv } from '$lib/server/exchange/writing/sheet';
import { sheetToScore } from '$lib/server/markers/outside';
import type { RequestHandler } from './$types';

export const GET: RequestHandler = ({ locals, params }) => {
  const task = requireTask(locals.user, params.id, 'manage');
  const sheet = writeCsv(sheetToScore(task, locals.user), { forExcel: true });
  return download(`${task.title} - to score`, 'csv', sheet);
};
