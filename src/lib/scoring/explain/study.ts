import { InputError } from '../../input-error';
import { findIndex } from '../indices/catalogue';
import type { Analysis, Guidance } from '../indices/types';
import { predictionFor } from '../models/calibration';
import { directionOf } from '../models/features/columns';
import { inSettledOrder } from '../models/folds';
import { kindNamed } from '../models/kinds';
import type { Column, Marker } from '../models/marker';
import { rawMarks, readText, type Reading } from '../models/reading';
import type { Numbers } from '../statistics';
import type { Criterion, Scores } from '../task';
import { strongestPartners } from './interactions';
import { importanceOf, pickInterviews } from './interview';
import type { CriterionStudy, StudiedFeature, Study } from './study-types';

export interface StudyResponse {
  id: string;
  analysis: Analysis;
  /** A person's scores, where there are some. */
  scores?: Scores;
}

export interface StudyOptions {
  /** A fixed random sample of this many responses is studied where there are more. */
  mostResponses?: number;
  onProgress?: (share: number) => void;
}

/** How many features get a row of the summary plot and a dependence plot. */
const plotCount = 20;
/** How many of a response's own strongest features a decision plot can always show. */
const ownFeatureCount = 15;

const short = (value: number): number => Number(value.toPrecision(4));
const amount = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

/** The same sample in the same order, however the responses came. */
export function sampleResponses(responses: StudyResponse[], count = 300): StudyResponse[] {
  if (responses.length === 0) throw new InputError('There are no responses to study yet.');
  return inSettledOrder(responses, 0, ({ id }) => id).slice(0, count);
}

/** The positions of the values that are not zero, largest first whatever the sign. */
function strongestFirst(values: Numbers): number[] {
  return Array.from(values, (_, at) => at)
    .filter((at) => values[at] !== 0)
    .sort((one, other) => Math.abs(values[other]) - Math.abs(values[one]));
}

function describe(column: Column, guidance: Guidance, importance: number): StudiedFeature {
  const { name, label, skill, revealsAnswers } = column;
  const index = findIndex(name);
  return {
    name,
    label,
    meaning: index?.meaning ?? null,
    skill,
    isShare: index?.isShare ?? false,
    revealsAnswers,
    direction: directionOf(column, guidance),
    typical: short(column.typical),
    importance: amount(importance)
  };
}

function rankSkills(columns: Column[], contributions: Float64Array[]): CriterionStudy['skills'] {
  const skills = [...new Set(columns.map(({ skill }) => skill))];
  const positions = columns.map(({ skill }) => skills.indexOf(skill));
  const importance = importanceOf(
    contributions.map((row) => {
      const totals = new Float64Array(skills.length);
      row.forEach((value, at) => (totals[positions[at]] += value));
      return totals;
    })
  );
  return strongestFirst(importance).map((at) => ({
    skill: skills[at],
    importance: amount(importance[at])
  }));
}

function studyCriterion(
  marker: Marker,
  criterion: Criterion,
  ids: string[],
  readings: Reading[]
): CriterionStudy {
  const part = marker.criteria[criterion.key];
  const { columns, calibration } = part;
  const kind = kindNamed(part.kind);
  const rows = readings.map(({ row }) => row);
  const attributions = rows.map((row) => kind.explain(part.model, row));
  const contributions = attributions.map((attribution) =>
    attribution.contributions.map((value) => value * calibration.stretch)
  );

  const importance = importanceOf(contributions);
  const ranked = strongestFirst(importance);
  const plotted = ranked.slice(0, plotCount);
  const extras = contributions.map((row) =>
    strongestFirst(row)
      .slice(0, ownFeatureCount)
      .filter((at) => !plotted.includes(at))
  );
  const needed = new Set([...plotted, ...extras.flat()]);
  const listed = ranked.filter((at) => needed.has(at));
  const partners = strongestPartners(part, rows, plotted);

  return {
    kind: part.kind,
    explainer: kind.explainer,
    base: amount(calibration.shift + calibration.stretch * attributions[0].base),
    cutPoints: calibration.cutPoints,
    featureCount: columns.length,
    features: listed.map((at) => describe(columns[at], marker.guidance, importance[at])),
    plots: plotted.map((at, position) => ({
      values: readings.map(({ values }) => (Number.isNaN(values[at]) ? null : short(values[at]))),
      contributions: contributions.map((row) => amount(row[at])),
      partner: partners[position]
    })),
    skills: rankSkills(columns, contributions),
    responses: Array.from(rawMarks(part, rows), (raw, row) => ({
      id: ids[row],
      raw: amount(raw),
      score: predictionFor(marker.task.kind, criterion, part, raw).score,
      extras: extras[row].map((at) => [listed.indexOf(at), amount(contributions[row][at])])
    })),
    interviews: pickInterviews(contributions, criterion.max - criterion.min).map(
      ({ row, coverage }) => ({ id: ids[row], coverage: amount(coverage) })
    )
  };
}

/** Explains a marker's marks on some responses, and gathers what the plots in its file need. */
export function studyMarker(
  marker: Marker,
  responses: StudyResponse[],
  { mostResponses, onProgress }: StudyOptions = {}
): Study {
  const sample = sampleResponses(responses, mostResponses);
  const ids = sample.map(({ id }) => id);
  const readers = sample.map(({ analysis }) => readText(marker, analysis));
  const { criteria } = marker.task;
  const study: Study = {};
  for (const [at, criterion] of criteria.entries()) {
    const readings = readers.map((read) => read(criterion.key));
    study[criterion.key] = studyCriterion(marker, criterion, ids, readings);
    onProgress?.((at + 1) / criteria.length);
  }
  return study;
}
