import { mayUseTask, requireTask } from '#lib/server/access.ts';
import { idField } from '#lib/server/accounts/fields.ts';
import { withForm } from '#lib/server/form.ts';
import { cancelJobs } from '#lib/server/jobs/queue.ts';
import { readCandidates } from '#lib/server/markers/candidates.ts';
import { lendersTo } from '#lib/server/markers/lenders.ts';
import { unansweredSuspension } from '#lib/server/markers/suspension.ts';
import { startLoan, startTraining } from '#lib/server/markers/training.ts';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const loanSchema = z.object({
  origin: z.enum(['borrowed', 'combined']),
  tasks: z.array(idField).default([])
});

export const load: PageServerLoad = ({ locals, params }) => {
  const task = requireTask(locals.user, params.id, 'view');
  return {
    task: { id: task.id, title: task.title },
    criteria: task.criteria.map(({ key, name }) => ({ key, name })),
    mayManage: mayUseTask(locals.user, task, 'manage'),
    suspension: unansweredSuspension(task.id),
    lenders: {
      borrowed: lendersTo(task, locals.user, 'borrowed'),
      combined: lendersTo(task, locals.user, 'combined')
    },
    ...readCandidates(task)
  };
};

export const actions: Actions = {
  train: ({ locals, params, request }) => {
    const task = requireTask(locals.user, params.id, 'manage');
    return withForm(request, z.object({}), () => startTraining(task, locals.user));
  },
  borrow: ({ locals, params, request }) => {
    const task = requireTask(locals.user, params.id, 'manage');
    return withForm(request, loanSchema, ({ origin, tasks }) =>
      startLoan(task, locals.user, origin, tasks)
    );
  },
  cancel: ({ locals, params }) => {
    cancelJobs(requireTask(locals.user, params.id, 'manage').id, 'train');
  }
};
