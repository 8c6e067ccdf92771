import { findIndex } from '../indices/catalogue';
import { locateRelation } from '../indices/relation';
import type { Analysis } from '../indices/types';
import { tellingPhraseSource } from '../models/answers/telling-phrases';
import { wordingSourceName } from '../models/features/wording';
import type { Column, Marker } from '../models/marker';
import { recipeFor } from '../models/recipes/recipe';
import type { Span } from '../text/types';

const mostSpans = 12;

/** Columns that people are told of as one thing, by their places in a row. */
export interface ColumnGroup {
  skill: string;
  places: number[];
}

const known = new WeakMap<Column[], ColumnGroup[]>();

/** A single learned phrase has no name that people could read, so it counts as wording too. */
export function isWording({ source }: Column): boolean {
  return source === wordingSourceName || source === tellingPhraseSource.name;
}

/** Indices of one topic go together, and so does learned wording. Any other feature stands alone. */
export function groupColumns(columns: Column[]): ColumnGroup[] {
  if (known.has(columns)) return known.get(columns)!;
  const groups = new Map<string, ColumnGroup>();
  columns.forEach((column, at) => {
    const { name, skill } = column;
    const subject = findIndex(name)?.topic.high ?? (isWording(column) ? wordingSourceName : name);
    const key = `${skill}: ${subject}`;
    if (!groups.get(key)?.places.push(at)) groups.set(key, { skill, places: [at] });
  });
  return known.set(columns, [...groups.values()]).get(columns)!;
}

/** A value as people read it: a percentage, or a number to about three figures. */
export function formatValue({ name }: Column, value: number): string {
  const isShare = findIndex(name)?.isShare;
  const shown = isShare ? 100 * value : value;
  const places =
    Math.abs(shown) >= 20 ? 0 : Math.abs(shown) >= 2 ? 1 : Math.abs(shown) >= 0.2 ? 2 : 3;
  return `${Number(shown.toFixed(places))}${isShare ? '%' : ''}`;
}

/** The first few, as plain spans in the order of the text. */
export function fewSpans(spans: Span[]): Span[] {
  return spans
    .slice(0, mostSpans)
    .map(({ start, end }) => ({ start, end }))
    .sort((first, second) => first.start - second.start);
}

/** The words that account for a value's being above or below typical. What is absent has no place. */
export function locateColumn(
  marker: Marker,
  key: string,
  column: Column,
  analysis: Analysis,
  isAbove: boolean
): Span[] {
  const { task, sources, criteria } = marker;
  const index = findIndex(column.name);
  if (index && 'reference' in index) return locateRelation(task, index, analysis, isAbove);
  if (index) {
    const isShown = index.rule === 'hurts' || isAbove !== (index.locatesLack ?? false);
    return (isShown && index.locate?.(analysis)) || [];
  }
  const { textSources, markSources } = recipeFor(task);
  const source = [...textSources, ...markSources].find(({ name }) => name === column.source);
  const state = criteria[key].learned[column.source] ?? sources[column.source];
  return source?.locate?.(task, state, analysis, column.name) ?? [];
}
