import { requireAssignment } from '#lib/server/access.ts';
import { unansweredSuspension } from '#lib/server/markers/suspension.ts';
import { jobsBehind } from '#lib/server/tasks/job-status.ts';
import { journeyOf } from '#lib/server/tasks/journey.ts';
import { nextStep } from '#lib/server/tasks/next-step.ts';
import { stagesOf } from '#lib/server/tasks/stages.ts';
import { missedDrafts } from '#lib/server/work/missed-drafts.ts';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params }) => {
  const assignment = requireAssignment(locals.user, params.id);
  const journey = journeyOf(assignment);
  const { progress, holders, awaited, setAside } = journey;
  return {
    progress,
    holders,
    awaited,
    setAside,
    suspension: unansweredSuspension(assignment.taskId),
    missedDrafts: missedDrafts(assignment).length,
    next: nextStep(journey),
    stages: stagesOf(journey),
    jobs: jobsBehind(
      assignment.taskId,
      holders.length > 0 ? ['screen', 'mark', 'train'] : ['screen', 'train']
    ),
    keepsRubric: assignment.keptRubricId !== null
  };
};
