import type { Span } from '../scoring/text/types';

export interface Highlight extends Span {
  tone: 'helps' | 'hurts' | 'alert' | 'comment';
}

export interface Piece {
  start: number;
  text: string;
  tone?: Highlight['tone'];
}

/** Cuts a text at the edges of its highlights. Where they overlap, the later one shows. */
export function piecesOf(text: string, highlights: Highlight[]): Piece[] {
  const tones = new Array<Piece['tone']>(text.length);
  for (const { start, end, tone } of highlights) tones.fill(tone, start, end);
  const pieces: Piece[] = [];
  for (let start = 0, end = 1; end <= text.length; end++) {
    if (end < text.length && tones[end] === tones[start]) continue;
    pieces.push({ start, text: text.slice(start, end), tone: tones[start] });
    start = end;
  }
  return pieces;
}

export function toned(spans: Span[], tone: Highlight['tone']): Highlight[] {
  return spans.map(({ start, end }) => ({ start, end, tone }));
}
