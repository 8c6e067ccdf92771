import { findIndex } from '../indices/catalogue';
import { perText } from '../indices/define';
import { locateRelation } from '../indices/relation';
import type { Analysis, IndexDefinition } from '../indices/types';
import { detectorSource } from '../models/answers/detectors/source';
import { tellingPhraseSource } from '../models/answers/telling-phrases';
import { wordingSourceName } from '../models/features/wording';
import type { Column, Marker } from '../models/marker';
import { recipeFor } from '../models/recipes/recipe';
import { perObject } from '../text/remember';
import type { Span } from '../text/types';

const mostSpans = 12;

/** Columns that people are told of as one thing, by their places in a row. */
export interface ColumnGroup {
  skill: string;
  places: number[];
}

/** Learned phrases are other students' words, so a reason speaks of them only as wording. */
export function isWording({ source }: Column): boolean {
  return [wordingSourceName, tellingPhraseSource.name, detectorSource.name].includes(source);
}

function topicOf(column: Column): string {
  const { name, skill } = column;
  return `${skill}: ${findIndex(name)?.topic.high ?? (isWording(column) ? wordingSourceName : name)}`;
}

/** Indices of one topic go together, and so does learned wording. Any other feature stands alone. */
export const groupColumns: (columns: Column[]) => ColumnGroup[] = perObject((columns) => {
  const groups = Map.groupBy(columns.keys(), (place) => topicOf(columns[place]));
  return Array.from(groups.values(), (places) => ({ skill: columns[places[0]].skill, places }));
});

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

/** A text's criteria often give the same reasons. */
const placesIn = perText(() => new Map<IndexDefinition, Span[]>());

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
    if (!isShown) return [];
    return placesIn(analysis).getOrInsertComputed(index, () => index.locate?.(analysis) ?? []);
  }
  const { textSources, markSources } = recipeFor(task);
  const source = [...textSources, ...markSources].find(({ name }) => name === column.source);
  const state = criteria[key].learned[column.source] ?? sources[column.source];
  return source?.locate?.(task, state, analysis, column.name) ?? [];
}
