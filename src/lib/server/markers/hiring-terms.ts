/** What a person should know before hiring a marker. */
import { judgeHiringBar, type BarVerdict } from '#lib/scoring/agreement/hiring-bar.ts';
import { mayOverrideBar, type TaskMarker } from '../access';
import type { User } from '../db/schema/accounts';
import { automarkingBan } from './appointments';
import { budgetCriteriaOf, type BudgetCriterion } from './budget';
import { evidenceOn } from './evidence';
import { postsInTask, type PostSummary } from './posts';
import { scorecardOf } from './scorecards';

export interface HiringTerms {
  criteria: (BudgetCriterion & { bar: BarVerdict; holder?: PostSummary })[];
  /** Why it was suspended, if it ever was. */
  suspension?: string;
  /** Why no marker may automark here. */
  ban?: string;
  mayOverride: boolean;
}

export function hiringTerms(marker: TaskMarker, user: User): HiringTerms {
  const { id, task } = marker;
  const evidence = evidenceOn(task, id);
  const scorecard = scorecardOf(marker, evidence);
  const posts = postsInTask(task.id);
  const suspended = posts.find(({ markerId, ending }) => markerId === id && ending === 'suspended');
  return {
    criteria: budgetCriteriaOf(marker, evidence).map((criterion) => ({
      ...criterion,
      bar: judgeHiringBar(scorecard.criteria[criterion.key]),
      holder: posts.find(({ heldCriteria }) => heldCriteria.includes(criterion.key))
    })),
    suspension: suspended?.endReason,
    ban: automarkingBan(task),
    mayOverride: mayOverrideBar(user, task)
  };
}
