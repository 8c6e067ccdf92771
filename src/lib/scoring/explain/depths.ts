/* Whether deeper networks have less trustworthy explanations, tried on a marker's own responses. */
import { directionOf } from '../models/features/columns';
import { wordingSourceName } from '../models/features/wording';
import type { Lesson, Row } from '../models/kind';
import type { Marker } from '../models/marker';
import { bagScorer } from '../models/network/scorer';
import { searchNetworks } from '../models/network/search';
import type { Criterion } from '../task';
import { compareEntrants, type Comparison, type Entrant } from './comparison';
import type { StudyResponse } from './study';
import { runIgnoringTrials, tallyTrials } from './trustworthiness';

const fewestForDepths = 20;

/** Features learned from these very marks would give them away, so they are left out. */
export function lessonOfIndices(
  marker: Marker,
  criterion: Criterion,
  responses: StudyResponse[],
  rows: Row[]
): Lesson {
  const { columns, learned } = marker.criteria[criterion.key];
  const kept = [...columns.keys()].filter(
    (at) => columns[at].source !== wordingSourceName && !(columns[at].source in learned)
  );
  const marks = responses.map(({ scores }) => scores?.[criterion.key]);
  return {
    names: kept.map((at) => columns[at].name),
    directions: kept.map((at) => directionOf(columns[at], marker.guidance)),
    rows: rows
      .filter((_, at) => marks[at] !== undefined)
      .map((row) => Float32Array.from(kept, (at) => row[at])),
    marks: Float64Array.from(marks.filter((mark) => mark !== undefined)),
    scale: criterion,
    seed: marker.seed
  };
}

export async function compareDepths(
  lesson: Lesson,
  explainedCount: number
): Promise<Comparison[] | null> {
  if (lesson.rows.length < fewestForDepths || lesson.names.length === 0) return null;
  const rows = lesson.rows.slice(0, explainedCount);
  const entrants: Entrant[] = [];
  for (const depth of [2, 4, 6]) {
    const { model } = await searchNetworks(lesson, { depth, trialCount: 1 });
    const trials = runIgnoringTrials((altered) => bagScorer.predict(model, altered), rows, {
      seed: lesson.seed
    });
    const contributions = rows.map((row) => bagScorer.explain(model, row).contributions);
    const tallies = tallyTrials(trials, contributions, lesson.scale.max - lesson.scale.min);
    entrants.push({ name: `${depth} hidden layers`, tallies });
  }
  return compareEntrants(entrants);
}
