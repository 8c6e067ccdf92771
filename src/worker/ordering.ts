import { orderPicks } from '../lib/scoring/agreement/picks';
import { groupAnswers } from '../lib/scoring/groups/group-answers';
import type { AnswerGroup, Grouping } from '../lib/scoring/groups/types';
import type { Task, TaskKind } from '../lib/scoring/task';
import { analysisOf, type StoredText } from './texts';

export function picks(input: { kind: TaskKind; texts: StoredText[]; seed: number }): number[] {
  const analysed = input.texts.map((text) => ({ id: text.id, analysis: analysisOf(text) }));
  return orderPicks(input.kind, analysed, input.seed);
}

export function groups(input: {
  task: Task;
  texts: StoredText[];
  grouping: Grouping;
}): AnswerGroup[] {
  const analysed = input.texts.map((text) => ({ id: String(text.id), analysis: analysisOf(text) }));
  return groupAnswers(input.task, analysed, input.grouping);
}
