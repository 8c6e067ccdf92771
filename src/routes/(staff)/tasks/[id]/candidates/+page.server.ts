import { mayUseTask, requireTask } from '$lib/server/access';
import { withForm } from '$lib/server/form';
import { cancelJobs } from '$lib/server/jobs/queue';
import { readCandidates } from '$lib/server/markers/candidates';
import { startTraining } from '$lib/server/markers/training-job';
import { z } from 'zod';

export const load = ({ locals, params }) => {
  const task = requireTask(locals.user, params.id, 'view');
  return {
    task: { id: task.id, title: task.title },
    criteria: task.criteria.map(({ key, name }) => ({ key, name })),
    mayManage: mayUseTask(locals.user, task, 'manage'),
    ...readCandidates(task)
  };
};

export const actions = {
  train: ({ locals, params, request }) => {
    const task = requireTask(locals.user, params.id, 'manage');
    return withForm(request, z.object({}), () => startTraining(task, locals.user));
  },
  cancel: ({ locals, params }) => {
    cancelJobs(requireTask(locals.user, params.id, 'manage').id, 'train');
  }
};
