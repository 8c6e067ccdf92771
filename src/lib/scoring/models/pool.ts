import type { Analysis, Guidance } from '../indices/types';
import type { Criterion, Scores, Task } from '../task';
import { blockOf, type Block } from './additive/blocks';
import { planCurves, type CurvePlan } from './additive/curves';
import { candidatesOf, directionOf, filterCandidates } from './features/columns';
import { lengthSource } from './features/indices';
import { repeatsIn, withoutRepeats } from './features/repeats';
import type { Row } from './kind';
import type { Column } from './marker';
import type { Measures } from './reading';
import type { Recipe } from './recipes/recipe';
import type { Example } from './types';

/** All that training learns without looking at a mark. Every fold and every kind shares it. */
export interface Pool {
  task: Task;
  recipe: Recipe;
  guidance: Guidance;
  seed: number;
  /** Those of each example. The two lists below have an entry for each, too. */
  scores: Scores[];
  measures: Measures[];
  rows: Row[];
  /** The text sources' features that passed the filter. */
  columns: Column[];
  curves: CurvePlan;
  /** A block for each of the recipe's wording sources. */
  wording: Block[];
  /** The state of each source, as a marker keeps it. */
  sources: Record<string, unknown>;
  /** The yardstick's one column, or none if all the texts are of one length. */
  lengthColumns: Column[];
}

export function withoutIgnored(recipe: Recipe, guidance: Guidance): Recipe {
  const wording = recipe.wording.filter(({ source }) => guidance[source.feature.name] !== 'ignore');
  return { ...recipe, wording };
}

/** The blocks of wording come first, so that another thread can work on them meanwhile. */
export function gatherPool(
  {
    examples,
    ...given
  }: Pick<Pool, 'task' | 'recipe' | 'guidance' | 'seed'> & { examples: Example[] },
  unmarked: Analysis[],
  onWording?: (blocks: Block[]) => void
): Pool {
  const { task, guidance } = given;
  const recipe = withoutIgnored(given.recipe, guidance);
  const texts = [...examples.map(({ analysis }) => analysis), ...unmarked]
    .map((analysis) => withoutRepeats(analysis, repeatsIn(task, analysis)))
    .map((analysis) => recipe.copyOf?.(task, analysis) ?? analysis);
  const measures: Measures[] = examples.map((_, at) => ({
    wordCount: texts[at].words.length,
    analysis: task.kind === 'essay' && recipe.markSources.length === 0 ? undefined : texts[at],
    values: {},
    bags: {}
  }));
  const sources: Record<string, unknown> = {};

  const wording = recipe.wording.map(({ source }) => {
    const { state, bags } = source.fit(task, texts);
    sources[source.feature.name] = state;
    measures.forEach((measured, at) => (measured.bags[source.feature.name] = bags[at]));
    return blockOf(bags.slice(0, examples.length), source.size(state));
  });
  onWording?.(wording);

  const [lengths, ...others] = [lengthSource, ...recipe.textSources].map((source) => {
    const fitted = source.fit(task, texts);
    sources[source.name] = fitted.state;
    measures.forEach(({ values }, at) => (values[source.name] = fitted.rows[at]));
    return candidatesOf(source.name, fitted, source === lengthSource ? {} : guidance);
  });
  const slopes = recipe.slopes?.(task) ?? {};
  for (const { column } of others.flat()) {
    if (slopes[column.name]) column.slope = slopes[column.name];
  }
  const candidates = filterCandidates(others.flat(), recipe.filter, guidance);
  const columns = candidates.map(({ column }) => column);
  const directions = columns.map((column) => directionOf(column, guidance));

  return {
    ...given,
    recipe,
    scores: examples.map(({ scores }) => scores),
    measures,
    rows: examples.map((_, at) =>
      new Float32Array(columns.length).map((_, column) => candidates[column].scaled[at])
    ),
    columns,
    curves: planCurves(candidates, directions, examples.length, recipe),
    wording,
    sources,
    lengthColumns: lengths.map(({ column }) => column)
  };
}

export function marksOf({ scores }: Pool, { key }: Criterion, texts: number[]): Float64Array {
  return Float64Array.from(texts, (text) => scores[text][key]);
}

export function wordCounts({ measures }: Pool, texts: number[]): number[] {
  return texts.map((text) => measures[text].wordCount);
}

/** None where the pool has left them out. */
export function analysesOf({ measures }: Pool, texts: number[]): Analysis[] {
  return texts.flatMap((text) => measures[text].analysis ?? []);
}
