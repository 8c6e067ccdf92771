import type { Task } from '../task';
import { parseText } from '../text/parse';
import { perObject } from '../text/remember';
import type { Token } from '../text/types';
import { listUses } from './vocabulary';

export interface TaskWords {
  /** The content words of all that the teacher wrote or handed out. */
  words: Token[];
  keys: Set<number>;
}

export const taskWordsOf: (task: Task) => TaskWords = perObject((task) => {
  const texts = [task.prompt, task.source, ...task.modelAnswers, ...task.keyPoints];
  const words = parseText(texts.join('\n\n')).words.filter(({ isContent }) => isContent);
  return { words, keys: new Set(listUses(words).map(({ word }) => word.key)) };
});
