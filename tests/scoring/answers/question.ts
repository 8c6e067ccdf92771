import { analyseText } from '../../../src/lib/scoring/indices/analyse';
import { taskSchema } from '../../../src/lib/scoring/task';

export function question(given: Record<string, unknown> = {}) {
  return taskSchema.parse({
    title: 'A question',
    kind: 'short-answer',
    prompt: 'Explain what happens.',
    criteria: [{ key: 'score', name: 'Score', min: 0, max: 1 }],
    ...given
  });
}

export function marked(rows: [text: string, score: number][]) {
  return rows.map(([text, score], at) => ({
    id: `a${String(at).padStart(3, '0')}`,
    analysis: analyseText(text),
    scores: { score },
    isEvidence: true
  }));
}

export function quote(text: string, spans: { start: number; end: number }[]) {
  return spans.map(({ start, end }) => text.slice(start, end));
}
