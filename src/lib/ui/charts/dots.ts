import { quantileSorted } from 'd3';

export interface Dot {
  x: number;
  y: number;
  /** The position of its response. */
  row: number;
  shade: Shade;
}

export const shades = ['low', 'middle', 'high', 'unknown'] as const;
export type Shade = (typeof shades)[number];

/** By thirds, so that one extreme text does not take all the colour. */
export function shadesOf(values: (number | null)[]): Shade[] {
  const sorted = values.filter((value) => value !== null).sort((one, other) => one - other);
  const [lower, upper] = [1 / 3, 2 / 3].map((share) => quantileSorted(sorted, share)!);
  return values.map((value) => {
    if (value === null) return 'unknown';
    if (value < lower || (value === sorted[0] && value < sorted.at(-1)!)) return 'low';
    return value > upper || (value === sorted.at(-1) && value > sorted[0]) ? 'high' : 'middle';
  });
}

/** Thousands of dots are drawn as a few paths of round-capped points, which keeps the page quick. */
export function pathOf(dots: Dot[], shade: Shade): string {
  return dots
    .filter((dot) => dot.shade === shade)
    .map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`)
    .join('');
}

/** Offsets that stack dots of nearly the same place above and below a line, within some room. */
export function swarm(places: number[], room: number): number[] {
  const counts = new Map<number, number>();
  const levels = places.map((place) => {
    const count = counts.get(Math.round(place / 4)) ?? 0;
    counts.set(Math.round(place / 4), count + 1);
    return Math.ceil(count / 2) * (count % 2 ? 1 : -1);
  });
  const step = Math.min(3, room / Math.max(1, ...levels));
  return levels.map((level) => level * step);
}
