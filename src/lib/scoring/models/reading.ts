import type { Analysis } from '../indices/types';
import type { ReferralReason } from '../screening/types';
import type { Task } from '../task';
import { perObject } from '../text/remember';
import { weigh } from './additive/blocks';
import { rowScalerOf, scaleValue } from './features/columns';
import { lengthSource } from './features/indices';
import { repeatsIn, withoutRepeats } from './features/repeats';
import type { Bag } from './features/source';
import { wordingSourceName } from './features/wording';
import type { Row } from './kind';
import { kindNamed } from './kinds';
import type { Column, CriterionMarker, Marker } from './marker';
import { recipeFor } from './recipes/recipe';

/** What the sources that need no marks make of one text. */
export interface Measures {
  wordCount: number;
  /** A pool leaves it out where no fit reads it, as another thread would have to parse it again. */
  analysis?: Analysis;
  /** By the name of the text source. */
  values: Record<string, Float32Array>;
  /** By the name of the wording source's feature. */
  bags: Record<string, Bag>;
}

export interface MeasuredText extends Measures {
  analysis: Analysis;
  /** The text that `analysis` is a copy of, whose offsets are the response's. */
  written: string;
}

/** The part of a criterion's marker that turns a text into a row. */
export type Reader = Pick<CriterionMarker, 'columns' | 'learned' | 'weights'>;

/** A text as one criterion's model sees it, in the order of its columns. */
export interface Reading {
  /** In each feature's own units, and NaN where missing. */
  values: Float64Array;
  row: Row;
}

type Measurer = (analysis: Analysis) => Float32Array;
type Measurable = { name: string; measurer(task: Task, state: unknown): Measurer };

const measurers = new WeakMap<object, [string, Measurer][]>();

function measureWith(
  task: Task,
  sources: Measurable[],
  states: Record<string, unknown>,
  analysis: Analysis
): Record<string, Float32Array> {
  const ready = measurers.getOrInsertComputed(states, () =>
    sources
      .filter(({ name }) => name in states)
      .map((source) => [source.name, source.measurer(task, states[source.name])])
  );
  return Object.fromEntries(ready.map(([name, measure]) => [name, measure(analysis)]));
}

/** A caller that has screened the text passes its referrals, to save looking for repeats again. */
export function measureText(
  { task, sources }: Marker,
  given: Analysis,
  referrals?: ReferralReason[]
): MeasuredText {
  const repeated = referrals
    ? referrals.find(({ code }) => code === 'repeated')
    : repeatsIn(task, given);
  const once = withoutRepeats(given, repeated);
  const { textSources, wording, copyOf } = recipeFor(task);
  const analysis = copyOf?.(task, once) ?? once;
  const bags: Record<string, Bag> = {};
  for (const { source } of wording) {
    const { name } = source.feature;
    if (name in sources) bags[name] = source.measure(sources[name], analysis);
  }
  const values = measureWith(task, [lengthSource, ...textSources], sources, analysis);
  return { wordCount: analysis.words.length, analysis, written: once.text, values, bags };
}

/** Where each value of a row comes from, worked out once for a set of columns. */
interface Layout {
  /** For each source: the places of its columns, and their positions among its features. */
  sources: Map<string, { places: number[]; positions: number[] }>;
  wording: { name: string; place: number }[];
  scaleRow: (values: Float64Array) => Row;
}

const layoutOf = perObject((columns: Column[]): Layout => {
  const layout: Layout = { sources: new Map(), wording: [], scaleRow: rowScalerOf(columns) };
  columns.forEach(({ name, source, position }, place) => {
    if (source === wordingSourceName) return layout.wording.push({ name, place });
    const own = layout.sources.getOrInsert(source, { places: [], positions: [] });
    own.places.push(place);
    own.positions.push(position);
  });
  return layout;
});

export function readMeasures(task: Task, reader: Reader, measures: Measures): Reading {
  const { columns, learned, weights } = reader;
  const { sources, wording, scaleRow } = layoutOf(columns);
  const { analysis } = measures;
  const own = analysis ? measureWith(task, recipeFor(task).markSources, learned, analysis) : {};
  const values = new Float64Array(columns.length);
  for (const [source, { places, positions }] of sources) {
    const measured = measures.values[source] ?? own[source];
    for (let at = 0; at < places.length; at++) values[places[at]] = measured[positions[at]];
  }
  for (const { name, place } of wording) values[place] = weigh(measures.bags[name], weights[name]);
  return { values, row: scaleRow(values) };
}

/** Measures a text once, and gives its reading for any criterion key. */
export function readText(marker: Marker, analysis: Analysis): (key: string) => Reading {
  const measures = measureText(marker, analysis);
  return (key) => readMeasures(marker.task, marker.criteria[key], measures);
}

export function rawMarks({ kind, model, calibration }: CriterionMarker, rows: Row[]): Float64Array {
  const { shift, stretch } = calibration;
  return kindNamed(kind)
    .predict(model, rows)
    .map((output) => shift + stretch * output);
}

/** A row with some features given new values, in their own units. Unused features change nothing. */
export function changeRow({ columns }: Reader, row: Row, changes: Record<string, number>): Row {
  return row.map((value, at) => {
    const changed = changes[columns[at].name];
    return changed === undefined ? value : scaleValue(columns[at], changed);
  });
}

/** The raw mark that a text would get if some of its indices had other values. */
export function forecast(
  marker: Marker,
  key: string,
  analysis: Analysis,
  changes: Record<string, number>
): number {
  const part = marker.criteria[key];
  return rawMarks(part, [changeRow(part, readText(marker, analysis)(key).row, changes)])[0];
}
