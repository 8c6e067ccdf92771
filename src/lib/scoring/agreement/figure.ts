/** A statistic with its 95% interval. */
export interface Measured {
  status: 'measured';
  n: number;
  value: number;
  low: number;
  high: number;
}

/** A statistic, or the reason why there is none. It is never NaN, and never a made-up 0. */
export type Figure = Measured | { status: 'too-few' | 'cannot-compute'; n: number };

export const intervalConfidence = 0.95;
/** Below this, an interval spans most of what is possible. */
export const fewestForFigure = 10;

export function valueOf(figure: Figure): number | undefined {
  return figure.status === 'measured' ? figure.value : undefined;
}

export function formatDecimal(value: number): string {
  return value.toFixed(2).replace(/^-(0\.00)$/, '$1');
}

export function formatShare(value: number): string {
  return `${Math.round(value * 100)}%`;
}

/** Such as "0.83 (0.70 to 0.91)" or "too few marks to say". */
export function describeFigure(figure: Figure, format = formatDecimal): string {
  if (figure.status === 'measured') {
    return `${format(figure.value)} (${format(figure.low)} to ${format(figure.high)})`;
  }
  return figure.status === 'too-few' ? 'too few marks to say' : 'cannot be computed';
}
