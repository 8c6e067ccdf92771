import { highestTotal } from '$lib/scoring/scale';
import type { Standing } from '../../db/schema/marking';
import type { StoredAssignment } from '../../tasks/task';
import { safeHeading } from '../writing/gradebook';
import type { Cell } from '../writing/sheet';
import { outcomesOf, statusLabels, type Outcome } from './outcomes';

function markedBy({ scores }: Standing): string {
  const givers = new Set(Object.values(scores).map(({ by }) => by));
  if (givers.size > 1) return 'Person and AI marker';
  return givers.has('marker') ? 'AI marker' : 'Person';
}

/** Boundaries are set on the whole rubric's total, which exemptions and summed markings change. */
function gradeOf({ task }: StoredAssignment, { total, outOf }: Standing): string | null {
  const onRubric = ((total ?? 0) * highestTotal(task.criteria)) / outOf;
  const reached = task.rubric.boundaries.filter(({ from }) => from <= onRubric + 1e-9);
  return reached.toSorted((a, b) => b.from - a.from)[0]?.grade ?? null;
}

/** A row for each student and each unnamed response. Where there is no mark the cells are empty. */
export function markSheet(assignment: StoredAssignment): Cell[][] {
  const { criteria, rubric } = assignment.task;
  const isGraded = rubric.boundaries.length > 0;
  const isHidden = ({ responseId, status, released }: Outcome): boolean =>
    assignment.hidesNames &&
    responseId !== undefined &&
    !released &&
    status !== 'absent' &&
    status !== 'excused';

  const rowOf = (outcome: Outcome): Cell[] => {
    const { standing, status, responseId } = outcome;
    const { student, label }: Partial<Outcome> = isHidden(outcome) ? {} : outcome;
    return [
      student?.name ?? (label || `Response ${responseId}`),
      student?.studentNumber ?? null,
      student?.email ?? null,
      statusLabels[status],
      ...criteria.map(({ key }) => standing?.scores[key]?.score ?? null),
      standing?.total ?? null,
      standing?.outOf ?? null,
      ...(isGraded ? [standing ? gradeOf(assignment, standing) : null] : []),
      standing ? markedBy(standing) : null
    ];
  };
  const outcomes = outcomesOf(assignment);
  // In the order of the register, hidden names could be read off.
  const hidden = outcomes
    .filter(isHidden)
    .sort((a, b) => (a.responseId ?? 0) - (b.responseId ?? 0));
  const names = criteria.map(({ name }) => safeHeading(name));
  return [
    [
      'Student',
      'Student number',
      'Email',
      'Status',
      ...names,
      'Total',
      'Out of',
      ...(isGraded ? ['Grade'] : []),
      'Marked by'
    ],
    ...[...outcomes.filter((outcome) => !isHidden(outcome)), ...hidden].map(rowOf)
  ];
}
