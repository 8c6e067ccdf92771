import type { Skill } from '../../indices/types';
import type { Criterion } from '../../task';

/** Words that rubrics use in the name of a criterion, and the skills that they point to. */
const cues: [RegExp, Skill[]][] = [
  [/\b(idea|content|detail|develop|elaborat|support|evidence)/, ['Ideas and detail']],
  [/\b(convention|mechanic|accura|technical|spag)/, ['Spelling', 'Punctuation', 'Grammar']],
  [/\bspell/, ['Spelling']],
  [/\b(punctuat|capital)/, ['Punctuation']],
  [/\b(gramma|usage)/, ['Grammar']],
  [/\b(sentence|synta|fluen)/, ['Sentences', 'Grammar']],
  [/\b(vocab|word|lexi|diction|phras)/, ['Vocabulary']],
  [/\b(language|expression)/, ['Vocabulary', 'Sentences', 'Grammar']]
];

/** The skills that a criterion's name points to. None for a name such as "Overall". */
export function focusOf({ name }: Pick<Criterion, 'name'>): Set<string> {
  return new Set(cues.flatMap(([cue, skills]) => (cue.test(name.toLowerCase()) ? skills : [])));
}
