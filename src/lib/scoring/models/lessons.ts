import { mean, standardDeviation } from '../statistics';
import type { Criterion } from '../task';
import { weigh } from './additive/blocks';
import { focusTerms, slopesOf, termsOf, type CurveTerm } from './additive/curves';
import { fitJointly, type JointFit } from './additive/joint-fit';
import { additive, pieceCount, type LessonWithCurves } from './additive/kind';
import { tuneVariances } from './additive/tuning';
import { candidatesOf, directionOf, learnColumn, scaleValue } from './features/columns';
import type { Candidate } from './features/columns';
import { wordingSourceName } from './features/wording';
import { analysesOf, marksOf, type Pool } from './pool';
import type { Reader } from './reading';
import { focusOf } from './recipes/focus';

/** One criterion's lesson, and what a marker needs in order to make the same rows for new texts. */
export interface Course {
  reader: Reader;
  lesson: LessonWithCurves;
}

/** One criterion's marks on some of the pool's texts, ready for the joint fit. */
interface Subject {
  criterion: Criterion;
  marks: Float64Array;
  centre: number;
  spread: number;
  learned: Record<string, unknown>;
  /** The features of the sources that learn from marks. */
  candidates: Candidate[];
  terms: CurveTerm[];
}

function subjectOf(
  pool: Pool,
  criterion: Criterion,
  texts: number[],
  shared: CurveTerm[]
): Subject {
  const { task, recipe, guidance, columns } = pool;
  const marks = marksOf(pool, criterion, texts);
  const analyses = analysesOf(pool, texts);
  const learned: Record<string, unknown> = {};
  const candidates = recipe.markSources.flatMap((source) => {
    const fitted = source.fit(task, analyses, marks, criterion);
    learned[source.name] = fitted.state;
    return candidatesOf(source.name, fitted, guidance);
  });
  const usual = { mean: 0, variance: recipe.learnedVariance };
  const own = candidates.flatMap(({ column, scaled }, at) =>
    termsOf(columns.length + at, scaled, directionOf(column, guidance), column.slope ?? usual)
  );
  const [centre, spread] = [mean(marks), standardDeviation(marks)];
  const names = [...columns, ...candidates.map(({ column }) => column)].map(({ name }) => name);
  return {
    criterion,
    marks,
    centre,
    spread,
    learned,
    candidates,
    terms: recipe.termsFor?.(task, criterion, [...shared, ...own], names) ?? [
      ...focusTerms(shared, focusOf(criterion)),
      ...own
    ]
  };
}

function courseOf(pool: Pool, texts: number[], subject: Subject, fit: JointFit): Course {
  const { criterion, marks, centre, spread, learned, candidates, terms } = subject;
  const inMarks = (weights: Float64Array): Float64Array => weights.map((value) => value * spread);
  const curveBlocks = pool.curves.blocks.length;

  const wording = pool.recipe.wording.flatMap(({ source: { feature } }, at) => {
    const weights = new Float32Array(inMarks(fit.blockWeights[curveBlocks + at]));
    const sums = Float64Array.from(texts, (text) => weigh(pool.wording[at].bags[text], weights));
    const column = learnColumn(feature, wordingSourceName, 0, sums);
    return column
      ? [{ column, weights, sums, pulls: inMarks(fit.blockPulls[curveBlocks + at]) }]
      : [];
  });
  const columns = [...pool.columns, ...[...candidates, ...wording].map(({ column }) => column)];
  const firstWording = columns.length - wording.length;

  const curves = {
    base: centre + spread * fit.base,
    slopes: slopesOf(
      pool.curves,
      fit.blockWeights.slice(0, curveBlocks).map(inMarks),
      terms,
      inMarks(fit.termWeights),
      columns.length
    )
  };
  wording.forEach(({ column }, at) => {
    curves.base += column.typical;
    const start = (firstWording + at) * pieceCount;
    curves.slopes.fill(column.spread, start, start + pieceCount);
  });

  const rows = texts.map((text, at) => {
    const row = new Float32Array(columns.length);
    row.set(pool.rows[text]);
    candidates.forEach(({ scaled }, own) => (row[pool.columns.length + own] = scaled[at]));
    wording.forEach(({ column, sums }, own) => {
      row[firstWording + own] = (sums[at] - column.typical) / column.spread;
    });
    return row;
  });
  const unseen = additive
    .predict(curves, rows)
    .map((output, at) => output - spread * fit.selfPull[at]);
  // Other kinds must see each text's wording as it would look had the text not been learned from.
  wording.forEach(({ column, sums, pulls }, own) => {
    rows.forEach((row, at) => (row[firstWording + own] = scaleValue(column, sums[at] - pulls[at])));
  });

  return {
    reader: {
      columns,
      learned,
      weights: Object.fromEntries(wording.map(({ column, weights }) => [column.name, weights]))
    },
    lesson: {
      names: columns.map(({ name }) => name),
      directions: columns.map((column) => directionOf(column, pool.guidance)),
      rows,
      marks,
      scale: criterion,
      seed: pool.seed,
      curves: { model: curves, unseen }
    }
  };
}

/**
 * Does all the learning that kinds share, for criteria marked on the same texts. It reads no marks
 * but theirs. Without `wantsRows`, the lessons' rows are not fit for a kind to learn from.
 */
export function prepareCourses(
  pool: Pool,
  criteria: Criterion[],
  texts: number[],
  wantsRows: boolean
): Course[] {
  const { recipe, curves, wording } = pool;
  const shared = curves.terms.map((term) => ({
    ...term,
    values: Float64Array.from(texts, (text) => term.values[text])
  }));
  const subjects = criteria.map((criterion) => subjectOf(pool, criterion, texts, shared));
  const targets = subjects.map(({ marks, centre, spread, terms }) => ({
    marks: marks.map((mark) => (mark - centre) / (spread || 1)),
    terms
  }));
  const blocks = [...curves.blocks, ...wording];
  const { indexVariance, bend, noise } = recipe;
  const priors = [
    indexVariance,
    indexVariance * bend,
    ...recipe.wording.map(({ variance }) => variance)
  ];
  const variances = tuneVariances(blocks, { blocks: priors, noise }, texts, targets);
  const fits = fitJointly(blocks, variances, texts, targets, wantsRows);
  return subjects.map((subject, at) => courseOf(pool, texts, subject, fits[at]));
}
