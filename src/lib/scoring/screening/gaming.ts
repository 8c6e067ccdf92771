import { totalScale } from '../agreement/total';
import { inSettledOrder } from '../models/folds';
import type { Assessment } from '../models/types';
import { seededRandom, shuffled, type Random } from '../random';
import { totalOf } from '../scale';
import type { Task } from '../task';
import { trickLabels, type GamingResult, type Trick } from './types';
import { unrelatedPassages } from './unrelated-text';

export interface GamingOptions {
  /** How many responses each trick is tried on. */
  tries?: number;
  seed?: number;
  /** Texts on other topics, to pad with and to hand in. */
  unrelated?: string[];
}

interface Means {
  task: Task;
  random: Random;
  unrelated: string[];
  /** The longer words of every response. */
  vocabulary: string[];
}

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

function pick<Item>(items: Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

function unrelatedWords(count: number, { unrelated, random }: Means): string {
  const words: string[] = [];
  for (const text of shuffled(unrelated, random)) {
    if (words.length >= count) break;
    words.push(...wordsOf(text));
  }
  return words.slice(0, count).join(' ');
}

const tricks: Record<Trick, (text: string, means: Means) => string> = {
  doubled: (text) => `${text} ${text}`,
  padded: (text, means) => `${text} ${unrelatedWords(Math.ceil(wordsOf(text).length / 2), means)}`,
  shuffled: (text, { random }) => shuffled(wordsOf(text), random).join(' '),
  keywords: (text, { vocabulary, random }) =>
    Array.from(wordsOf(text), () => pick(vocabulary, random)).join(' '),
  'off-topic': (_, { unrelated, random }) => pick(unrelated, random),
  prompt: (_, { task }) => task.prompt
};

/** These add to a real response, so they fail if they gain nothing. The rest must get a low mark. */
const additions: Trick[] = ['doubled', 'padded'];
const lowShareOfScale = 0.25;

/**
 * Tries each trick on a sample of honest responses. A trick is resisted when the result is referred
 * for its text, gains nothing (additions) or is marked in the bottom quarter of the scale (the rest).
 */
export function measureGaming(
  task: Task,
  texts: string[],
  assess: (text: string) => Assessment,
  { tries = 20, seed = 0, unrelated = unrelatedPassages }: GamingOptions = {}
): GamingResult[] {
  const written = texts.filter((text) => text.trim() !== '');
  const sample = inSettledOrder(written, seed, (text) => text).slice(0, tries);
  const vocabulary = sample.flatMap((text) => text.toLowerCase().match(/\p{L}{6,}/gu) ?? []);
  const means = { task, unrelated, vocabulary, random: seededRandom(seed) };

  const { min, max } = totalScale(task.criteria);
  const totalFor = ({ predictions }: Assessment): number =>
    totalOf(
      task.criteria,
      Object.fromEntries(Object.entries(predictions).map(([key, { score }]) => [key, score]))
    );
  const isResisted = (trick: Trick, honest: string, tricked: string): boolean => {
    const assessment = assess(tricked);
    if (assessment.referrals.length > 0) return true;
    const most = additions.includes(trick)
      ? totalFor(assess(honest))
      : min + lowShareOfScale * (max - min);
    return totalFor(assessment) <= most;
  };

  return (Object.keys(trickLabels) as Trick[]).map((trick) => {
    // A text that comes out twice, as the prompt does, is one try and not two.
    const attempts = new Map(sample.map((honest) => [tricks[trick](honest, means), honest]));
    const resisted = [...attempts].filter(([tricked, honest]) =>
      isResisted(trick, honest, tricked)
    );
    return { trick, tried: attempts.size, resisted: resisted.length };
  });
}
