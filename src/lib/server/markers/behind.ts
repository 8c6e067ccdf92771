/** Which responses lie behind a figure in a marker's file. */
import { isKept, keepThreshold } from '#lib/scoring/agreement/budget.ts';
import { isMiss } from '#lib/scoring/agreement/miss.ts';
import { joinProfiles, profileTotal, totalScale } from '#lib/scoring/agreement/total.ts';
import type { Evidence, EvidenceRow } from '#lib/scoring/agreement/types.ts';
import type { Criterion } from '#lib/scoring/task.ts';
import { referralLabels } from '#lib/wording.ts';
import { z } from 'zod';
import type { Appointment, MarkerRow } from '../db/schema/markers';
import { postRecordOf } from '../department/post-record';
import type { StoredTask } from '../tasks/task';
import { evidenceOn } from './evidence';
import { taskOnScaleOf } from './markers';
import { standingMarksOf } from './posts';
import { appointmentsOf } from './record';
import { checksOn } from './running-check';

const querySchema = z.object({
  /** Without one, the figure is about the total. */
  criterion: z.string().optional(),
  show: z.string().default('all'),
  person: z.coerce.number().optional().catch(undefined),
  score: z.coerce.number().optional().catch(undefined),
  appointment: z.coerce.number().optional().catch(undefined)
});

type Query = z.output<typeof querySchema>;
type Row = Pick<EvidenceRow, 'id' | 'person' | 'score' | 'secondPerson' | 'doubt'>;

export interface Behind {
  title: string;
  rows: { id: number; person?: number; secondPerson?: number; score?: number }[];
}

function totalRows({ criteria }: StoredTask, evidence: Evidence): Row[] {
  return joinProfiles(criteria, evidence).map((profile) => ({
    id: profile[0].id,
    person: profileTotal(criteria, profile, 'person'),
    score: profileTotal(criteria, profile, 'score'),
    doubt: 0
  }));
}

function behindScorecard(task: StoredTask, markerId: number, query: Query): Behind {
  const criterion = task.criteria.find(({ key }) => key === query.criterion);
  const evidence = evidenceOn(task, markerId);
  const all = criterion ? evidence[criterion.key] : totalRows(task, evidence);
  const scale = criterion ?? totalScale(task.criteria);
  const threshold = keepThreshold(task.kind, scale, all);
  const gap = ({ person, score }: Row): number => Math.abs(person - score);
  const views = new Map<string, [string, (row: Row) => boolean]>([
    ['all', ['all the evidence', () => true]],
    ['exact', ['the same mark', (row) => gap(row) < 1e-9]],
    ['adjacent', ['within one level', (row) => gap(row) < scale.step + 1e-9]],
    ['misses', ['misses', ({ person, score }) => isMiss(task.kind, scale, person, score)]],
    ['doubled', ['marked twice', ({ secondPerson }) => secondPerson !== undefined]],
    ['kept', ['marks that it would have kept', ({ doubt }) => isKept(threshold, doubt)]],
    [
      'cell',
      [
        `a person gave ${query.person} and the marker ${query.score}`,
        ({ person, score }) => person === query.person && score === query.score
      ]
    ]
  ]);
  const [label, isWanted] = views.get(query.show) ?? views.get('all')!;
  return {
    title: `${criterion?.name ?? 'Total'}: ${label}`,
    rows: all
      .filter(isWanted)
      .toSorted((one, other) => gap(other) - gap(one))
      .map(({ id, person, secondPerson, score }) => ({
        id: Number(id),
        person,
        secondPerson,
        score
      }))
  };
}

function behindSpotChecks(
  task: StoredTask,
  appointment: Appointment,
  criterion: Criterion
): Behind {
  const check = checksOn(task, appointment).find((one) => one.criterion.key === criterion.key);
  return {
    title: `${criterion.name}: spot checks, misses first`,
    rows: (check?.pairs ?? [])
      .filter(({ isCounted }) => isCounted)
      .toSorted((one, other) => Number(other.isMissed) - Number(one.isMissed))
      .map(({ responseId, person, score }) => ({ id: responseId, person, score }))
  };
}

function behindRecord(appointment: Appointment, show: string): Behind {
  const { automarked, overridden, appealed, upheld, referred } = postRecordOf(appointment);
  const views = new Map<string, [string, number[]]>([
    ['automarked', ['Responses that it marked', automarked]],
    ['overridden', ['Marks that a person changed', overridden]],
    ['appealed', ['Marks that were appealed', appealed]],
    ['upheld', ['Appeals that were upheld', upheld]],
    ['released', ['Released marks that still stand', standingMarksOf(appointment.id).released]]
  ]);
  for (const { code, ids } of referred) views.set(code, [`Referred: ${referralLabels[code]}`, ids]);
  const [title, ids] = views.get(show) ?? views.get('automarked')!;
  return { title, rows: ids.map((id) => ({ id })) };
}

export function findBehind(marker: MarkerRow, parameters: URLSearchParams): Behind {
  const query = querySchema.parse(Object.fromEntries(parameters));
  const task = taskOnScaleOf(marker);
  const appointment = appointmentsOf(marker.id).find(({ id }) => id === query.appointment);
  if (!appointment) return behindScorecard(task, marker.id, query);
  const criterion = task.criteria.find(({ key }) => key === query.criterion);
  return criterion
    ? behindSpotChecks(task, appointment, criterion)
    : behindRecord(appointment, query.show);
}
