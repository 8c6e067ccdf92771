import type { Blend } from '../models/blend';
import { directionOf } from '../models/features/columns';
import { wordingSourceName } from '../models/features/wording';
import type { Attribution, Lesson, Row } from '../models/kind';
import { kindNamed } from '../models/kinds';
import type { CriterionMarker, Marker } from '../models/marker';
import { loadBackend } from '../models/network/backend';
import { bagScorer } from '../models/network/scorer';
import { searchNetworks, type Network } from '../models/network/search';
import { readText } from '../models/reading';
import { memberSettings } from '../models/trees/ensemble';
import type { MarkerKind } from '../models/types';
import { seededRandom } from '../random';
import { mean } from '../statistics';
import type { Criterion } from '../task';
import { fullBackground, kMeansBackground, typicalBackground } from './background';
import { compareEntrants, type Comparison, type Entrant } from './comparison';
import { gradientShap } from './gradient-shap';
import { gameOf, kernelShap } from './kernel-shap';
import { networkGame } from './network-game';
import { equalSharesControl, randomControl } from './controls';
import { sampleResponses, type StudyResponse } from './study';
import type { BackgroundName } from './study-types';
import { runIgnoringTrials, tallyTrials } from './trustworthiness';

export interface DetailOptions {
  /** The criterion keys to examine. By default, all. */
  criteria?: string[];
  background?: BackgroundName;
  onProgress?: (share: number) => void;
}

export interface CriterionDetails {
  kind: MarkerKind;
  /** For a blend, each member's share. */
  blend: { kind: string; weight: number }[] | null;
  network: Pick<Network, 'trials' | 'backend'> | null;
  trees: ReturnType<typeof memberSettings> | null;
  background: BackgroundName;
  /** How many responses the comparisons rest on. */
  responses: number;
  /** Null for a marker whose explanations are exact by construction. */
  explainers: Comparison[] | null;
  /** What each sampled explainer had to spread, on average, in raw marks. */
  residuals: { name: string; residual: number }[];
  /** Fresh networks of each depth on the indices alone. Null without a network and enough marks. */
  depths: Comparison[] | null;
}

/** Plain JSON, by criterion key. */
export type TechnicalDetails = Record<string, CriterionDetails>;

const mostResponses = 300;
const explainedCount = 20;
const clusterCount = 10;
const fewestForDepths = 20;

async function explainEveryWay(
  { kind: name, model }: CriterionMarker,
  rows: Row[],
  seed: number,
  choice: BackgroundName
): Promise<Record<string, Attribution[]>> {
  const kind = kindNamed(name);
  const explained = rows.slice(0, explainedCount);
  let background = typicalBackground(rows[0].length);
  if (choice === 'full') background = fullBackground(rows);
  if (choice === 'k-means') background = kMeansBackground(rows, clusterCount, seed);

  const own = explained.map((row) => kind.explain(model, row));
  const found = { [kind.explainer]: own };
  let game = gameOf((mixed) => kind.predict(model, mixed));
  if (name === 'network') {
    game = networkGame((await loadBackend()).tf, model as Network);
    found.GradientSHAP = explained.map(gradientShap(model as Network, background, { samples: 40 }));
  }
  const kernel = kernelShap(game, explained, background, { seed });
  const random = seededRandom(seed);
  return {
    ...found,
    KernelSHAP: kernel(),
    'KernelSHAP, 32 features': kernel(32),
    'KernelSHAP, 16 features': kernel(16),
    'Equal shares (a control)': own.map(equalSharesControl),
    'Random (a control)': own.map((like) => randomControl(like, random))
  };
}

/** Features learned from these very marks would give them away, so they are left out. */
function lessonOfIndices(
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

async function compareDepths(lesson: Lesson): Promise<Comparison[] | null> {
  if (lesson.rows.length < fewestForDepths || lesson.names.length === 0) return null;
  const rows = lesson.rows.slice(0, explainedCount);
  const entrants: Entrant[] = [];
  for (const depth of [2, 4, 6]) {
    const { model } = await searchNetworks(lesson, { depth, trialCount: 1 });
    const trials = runIgnoringTrials((altered) => bagScorer.predict(model, altered), rows, lesson);
    const contributions = rows.map((row) => bagScorer.explain(model, row).contributions);
    const tallies = tallyTrials(trials, contributions, lesson.scale.max - lesson.scale.min);
    entrants.push({ name: `${depth} hidden layers`, tallies });
  }
  return compareEntrants(entrants);
}

function describeModel({ kind, model, marks }: CriterionMarker) {
  const members = kind === 'blend' ? (model as Blend) : [{ kind, weight: 1, model }];
  const network = members.find((member) => member.kind === 'network')?.model as Network | undefined;
  return {
    kind,
    blend: kind === 'blend' ? members.map(({ kind, weight }) => ({ kind, weight })) : null,
    network: network ? { trials: network.trials, backend: network.backend } : null,
    trees: members.some((member) => member.kind === 'trees') ? memberSettings(marks) : null
  };
}

async function examineCriterion(
  marker: Marker,
  criterion: Criterion,
  responses: StudyResponse[],
  rows: Row[],
  background: BackgroundName
): Promise<CriterionDetails> {
  const part = marker.criteria[criterion.key];
  const kind = kindNamed(part.kind);
  const described = { ...describeModel(part), background };
  if (kind.isExact) {
    return { ...described, responses: 0, explainers: null, residuals: [], depths: null };
  }

  const { stretch } = part.calibration;
  const range = (criterion.max - criterion.min) / (stretch || 1);
  const found = Object.entries(await explainEveryWay(part, rows, marker.seed, background));
  const explained = rows.slice(0, explainedCount);
  const predict = (altered: Row[]) => kind.predict(part.model, altered);
  const trials = runIgnoringTrials(predict, explained, { seed: marker.seed });
  const entrants = found.map(([name, attributions]) => {
    const contributions = attributions.map((attribution) => attribution.contributions);
    return { name, tallies: tallyTrials(trials, contributions, range) };
  });
  const residuals = found.map(([name, attributions]) => ({
    name,
    residual: stretch * mean(attributions.map(({ residual }) => Math.abs(residual)))
  }));
  return {
    ...described,
    responses: explained.length,
    explainers: compareEntrants(entrants),
    residuals: residuals.filter(({ residual }) => residual > 0),
    depths:
      described.network &&
      (await compareDepths(lessonOfIndices(marker, criterion, responses, rows)))
  };
}

/** A marker's settings, and how its explainers compare. It takes a few seconds for each criterion. */
export async function examineMarker(
  marker: Marker,
  responses: StudyResponse[],
  { criteria: keys, background = 'typical', onProgress }: DetailOptions = {}
): Promise<TechnicalDetails> {
  const sample = sampleResponses(responses, mostResponses);
  const readers = sample.map(({ analysis }) => readText(marker, analysis));
  const criteria = marker.task.criteria.filter(({ key }) => keys?.includes(key) ?? true);
  const details: TechnicalDetails = {};
  for (const [at, criterion] of criteria.entries()) {
    const rows = readers.map((read) => read(criterion.key).row);
    details[criterion.key] = await examineCriterion(marker, criterion, sample, rows, background);
    onProgress?.((at + 1) / criteria.length);
  }
  return details;
}
