import { dot, sum } from '../statistics';
import type { Token } from '../text/types';
import { cosine, normalise, textVector, vectorSize } from '../text/vectors';
import { wordSet } from '../text/word-list';
import {
  listUses,
  pastness,
  standingOf,
  type Standing,
  type Use,
  type Vocabulary
} from './vocabulary';

/** A text's words, each with how the class uses it. */
export interface Reading {
  words: Token[];
  uses: Use[];
  standings: Standing[];
  /** The mean vector of the other responses. */
  centre: Float32Array;
  /** How far it is from the class in its use of the past tense. */
  tenseGap: number;
  /** Its length, as a multiple of the class's mean. */
  relativeLength: number;
}

export function readAgainst(
  words: Token[],
  vocabulary: Vocabulary,
  taskWords: Set<number>,
  isLearned = false
): Reading {
  const uses = listUses(words);
  const own = isLearned ? textVector(words) : undefined;
  const past = pastness(words);
  const others = Math.max(vocabulary.responses - Number(isLearned), 1);
  return {
    words,
    uses,
    tenseGap: Math.abs(past - (vocabulary.pastness - Number(isLearned) * past) / others),
    relativeLength: (words.length * vocabulary.responses) / Math.max(vocabulary.words, 1),
    standings: uses.map((use) => standingOf(use, vocabulary, taskWords, isLearned)),
    centre: Float32Array.from(
      vocabulary.meaning,
      (total, at) => (total - (own?.[at] ?? 0)) / others
    )
  };
}

/** How far a word is likelier in the class's writing, softened so that no new word costs much. */
function fitOf({ keyness }: Standing): number {
  return Math.log(0.5 + 0.5 * Math.exp(keyness));
}

/**
 * Signs that a whole text is on the class's topic: it has the words that mark the topic out, it
 * dwells on what others dwell on, and its small words ("I", "should") and its tense are like theirs.
 */
export function topicSigns({ words, uses, standings, tenseGap }: Reading): number[] {
  let [core, theme, themeWeight, voice] = [0, 0, 1e-9, 0];
  uses.forEach(({ isContent, general, places }, at) => {
    const standing = standings[at];
    if (!isContent) return (voice += places.length * Math.log(standing.rate / general));
    core += Math.max(standing.keyness - 1, 0) * standing.reach;
    const weight = (places.length - 1) * Math.log(1 + 0.003 / general) + 0.1;
    theme += weight * Math.log(standing.theme);
    themeWeight += weight;
  });
  const coreShare = Math.log(0.1 + core / Math.sqrt(words.length));
  return [coreShare, theme / themeWeight, voice / words.length, tenseGap];
}

/** A stretch of a text's words that might not belong with the rest. */
export interface Part {
  first: number;
  last: number;
  /** Whether it opens or closes the text. */
  isAtEdge: boolean;
  signs: number[];
}

/** A text is cut into this many blocks. A part is two to six of them at one end, or three inside. */
const blocks = 10;
const partBlocks = [
  ...[2, 3, 4, 5, 6].flatMap((length) => [
    [0, length],
    [blocks - length, blocks]
  ]),
  ...[1, 2, 3, 4, 5, 6].map((from) => [from, from + 3])
];
const fewestPartWords = 20;
const firstPerson = wordSet('i me my');

/** For each word, and for the vectors, the running totals at the start of each block. */
function accumulate({ words, uses }: Reading): { counts: Uint16Array[]; vectors: Float32Array[] } {
  const counts = Array.from({ length: blocks + 1 }, () => new Uint16Array(uses.length));
  uses.forEach(({ places }, at) => {
    for (const place of places) counts[Math.floor((place * blocks) / words.length) + 1][at]++;
  });
  const vectors: Float32Array[] = [new Float32Array(vectorSize)];
  for (let block = 0; block < blocks; block++) {
    for (let at = 0; at < uses.length; at++) counts[block + 1][at] += counts[block][at];
    const vector = textVector(words.slice(startOf(block, words), startOf(block + 1, words)));
    for (let at = 0; at < vectorSize; at++) vector[at] += vectors[block][at];
    vectors.push(vector);
  }
  return { counts, vectors };
}

function startOf(block: number, words: Token[]): number {
  return Math.ceil((block * words.length) / blocks);
}

/** Sets each part of a text against the rest of it, and against the class. */
export function measureParts(reading: Reading): Part[] {
  const { words, uses, standings, centre } = reading;
  const { counts, vectors } = accumulate(reading);
  const fits = standings.map(fitOf);
  const rarities = standings.map(({ reach }) => Math.min(-Math.log(reach), 4));
  const voices = standings.map(({ rate }, at) => Math.log(rate / uses[at].general));
  const [inside, outside] = [new Float32Array(vectorSize), new Float32Array(vectorSize)];

  const wordSigns = (from: number, to: number, size: number): number[] => {
    let [fit, fitWeight, shared, kinds, dwelling, voice, sameVoice] = [0, 1e-9, 0, 1e-9, 0, 0, 0];
    for (let at = 0; at < uses.length; at++) {
      const count = counts[to][at] - counts[from][at];
      if (count === 0) continue;
      const { rate } = standings[at];
      const elsewhere = (counts[blocks][at] - count) / (words.length - size);
      if (uses[at].isContent) {
        fit += Math.sqrt(count) * fits[at];
        fitWeight += Math.sqrt(count);
        if (elsewhere > 0) shared += Math.log(1 + elsewhere / (4 * rate));
        kinds += 1;
        dwelling += (count - 1) * rarities[at];
      } else {
        voice += count * voices[at];
        sameVoice += count * Math.log((elsewhere + rate) / ((count - 1) / size + rate));
      }
    }
    return [fit / fitWeight, shared / kinds, dwelling / size, voice / size, sameVoice / size];
  };

  const meaningSigns = (from: number, to: number): number[] => {
    for (let at = 0; at < vectorSize; at++) {
      inside[at] = vectors[to][at] - vectors[from][at];
      outside[at] = vectors[blocks][at] - inside[at];
    }
    normalise(inside);
    const restOnTopic = dot(normalise(outside), centre);
    for (let at = 0; at < vectorSize; at++) {
      inside[at] -= centre[at];
      outside[at] -= centre[at];
    }
    return [cosine(inside, outside), restOnTopic];
  };

  // A writer who says "I" tends to say it throughout.
  const selves = [...uses.keys()].filter((at) => firstPerson.has(words[uses[at].places[0]].lower));
  const shiftOfPerson = (from: number, to: number, size: number): number => {
    const within = sum(selves.map((at) => counts[to][at] - counts[from][at]));
    const all = sum(selves.map((at) => counts[blocks][at]));
    const rest = words.length - size;
    const shift = Math.abs(Math.sqrt(within / size) - Math.sqrt((all - within) / rest));
    return shift * Math.sqrt((size * rest) / words.length);
  };

  return partBlocks.flatMap(([from, to]) => {
    const [first, last] = [startOf(from, words), startOf(to, words) - 1];
    const size = last - first + 1;
    if (size < fewestPartWords) return [];
    const signs = [
      ...wordSigns(from, to, size),
      ...meaningSigns(from, to),
      Math.log(size),
      shiftOfPerson(from, to, size)
    ];
    return { first, last, isAtEdge: from === 0 || to === blocks, signs };
  });
}
