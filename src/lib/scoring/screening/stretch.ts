import type { Numbers } from '../statistics';
import type { Span } from '../text/types';

/** The items from `first` to `last`, and the evidence that they hold together. */
export interface Stretch {
  first: number;
  last: number;
  evidence: number;
}

/** The run of neighbours with the greatest sum, found in one pass. */
export function strongestStretch(evidence: Numbers): Stretch {
  let best: Stretch = { first: 0, last: 0, evidence: 0 };
  let first = 0;
  let total = 0;
  for (let last = 0; last < evidence.length; last++) {
    if (total <= 0) first = last;
    total = Math.max(total, 0) + evidence[last];
    if (total > best.evidence) best = { first, last, evidence: total };
  }
  return best;
}

export function spanOfStretch(items: Span[], { first, last }: Stretch): Span {
  return { start: items[first].start, end: items[last].end };
}

/** The chosen items as spans, with neighbours joined. */
export function joinSpans(items: Span[], isChosen: (at: number) => boolean): Span[] {
  const spans: Span[] = [];
  items.forEach(({ start, end }, at) => {
    if (!isChosen(at)) return;
    if (at > 0 && isChosen(at - 1)) spans[spans.length - 1].end = end;
    else spans.push({ start, end });
  });
  return spans;
}
