import type { TaskKind } from '$lib/scoring/task';

export const taskKindLabels: Record<TaskKind, string> = {
  essay: 'Essay',
  'short-answer': 'Short answer'
};
