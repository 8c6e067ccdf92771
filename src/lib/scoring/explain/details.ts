import type { Blend } from '../models/blend';
import type { Attribution, Row } from '../models/kind';
import { kindNamed } from '../models/kinds';
import type { CriterionMarker, Marker } from '../models/marker';
import { onWebAssembly } from '../models/network/backend';
import type { Network } from '../models/network/search';
import { readText } from '../models/reading';
import { memberSettings } from '../models/trees/ensemble';
import type { MarkerKind } from '../models/types';
import { seededRandom } from '../random';
import { mean } from '../statistics';
import { fullBackground, kMeansBackground, typicalBackground } from './background';
import { compareEntrants, type Comparison } from './comparison';
import { compareDepths, lessonOfIndices } from './depths';
import { gradientShap } from './gradient-shap';
import { gameOf, kernelShap, type Game } from './kernel-shap';
import { networkGame } from './network-game';
import { equalSharesControl, randomControl } from './controls';
import { sampleResponses, type StudyResponse } from './study';
import type { BackgroundName } from './study-types';
import { runIgnoringTrials, tallyTrials } from './trustworthiness';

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

const explainedCount = 20;
const clusterCount = 10;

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
  const play = (game: Game) => kernelShap(game, explained, background, { seed });
  const kernel =
    name === 'network'
      ? await onWebAssembly((tf) => play(networkGame(tf, model as Network)))
      : play(gameOf((mixed) => kind.predict(model, mixed)));
  if (name === 'network') {
    found.GradientSHAP = explained.map(gradientShap(model as Network, background, { samples: 40 }));
  }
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

/** One criterion's settings, and how its explainers compare, as plain JSON. It takes a few seconds. */
export async function examineCriterion(
  marker: Marker,
  key: string,
  responses: StudyResponse[],
  background: BackgroundName = 'typical'
): Promise<CriterionDetails> {
  const sample = sampleResponses(responses);
  const criterion = marker.task.criteria.find((one) => one.key === key)!;
  const part = marker.criteria[key];
  const kind = kindNamed(part.kind);
  const described = { ...describeModel(part), background };
  if (kind.isExact) {
    return { ...described, responses: 0, explainers: null, residuals: [], depths: null };
  }

  const rows = sample.map(({ analysis }) => readText(marker, analysis)(key).row);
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
      (await compareDepths(lessonOfIndices(marker, criterion, sample, rows), explainedCount))
  };
}
