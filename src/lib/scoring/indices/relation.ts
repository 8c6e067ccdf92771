import { mean, sum } from '../statistics';
import type { Task } from '../task';
import { parseText } from '../text/parse';
import type { ParsedText, Span, Token } from '../text/types';
import { closeness, hasMeaning, textVector } from '../text/vectors';
import { ratio } from './define';
import { relationIndices, type Comparison, type TaskIndexDefinition } from './families/relation';
import { sentenceVectorsOf } from './sentence-vectors';
import { isVocabulary } from './word-tally';

const runLength = 4;

const runAt = (words: Token[], at: number): string =>
  words
    .slice(at, at + runLength)
    .map(({ corrected }) => corrected)
    .join(' ');

/** A prompt or source passage, ready to be compared with. */
interface Reference {
  vector: Float32Array;
  words: Set<string>;
  lemmas: Set<string>;
  runs: Set<string>;
}

const parsedReferences = new Map<string, Reference>();

function readReference(text: string): Reference {
  const { words } = parseText(text);
  return {
    vector: textVector(words),
    words: new Set(words.map(({ corrected }) => corrected)),
    lemmas: new Set(words.filter(({ isContent }) => isContent).map(({ lemma }) => lemma)),
    runs: new Set(words.map((_, at) => runAt(words, at)))
  };
}

function referenceFor(text: string): Reference {
  if (parsedReferences.size > 50) parsedReferences.clear();
  return parsedReferences.getOrInsertComputed(text, readReference);
}

/** The stretches that match the reference word for word, each with its number of words. */
function findCopies(words: Token[], reference: Reference): (Span & { length: number })[] {
  const copies: (Span & { length: number })[] = [];
  let [known, lastCopied] = [0, -Infinity];
  words.forEach(({ corrected, end }, at) => {
    known = reference.words.has(corrected) ? known + 1 : 0;
    const first = at - runLength + 1;
    if (known < runLength || !reference.runs.has(runAt(words, first))) return;
    const open = first <= lastCopied ? copies[copies.length - 1] : undefined;
    if (open) Object.assign(open, { end, length: open.length + at - lastCopied });
    else copies.push({ start: words[first].start, end, length: runLength });
    lastCopied = at;
  });
  return copies;
}

function compare({ words }: ParsedText, vectors: Float32Array[], reference: Reference): Comparison {
  const [whole, ...similarities] = vectors.map((vector) => closeness(vector, reference.vector));
  const [shared, own] = [new Set<string>(), new Set<string>()];
  let [contentCount, sharedCount] = [0, 0];
  for (const word of words) {
    if (!word.isContent) continue;
    contentCount++;
    if (reference.lemmas.has(word.lemma)) {
      sharedCount++;
      shared.add(word.lemma);
    } else if (isVocabulary(word)) own.add(word.lemma);
  }
  const copies = findCopies(words, reference).map(({ length }) => length);
  return {
    similarity: whole ?? NaN,
    sentenceSimilarity: mean(similarities),
    leastSimilarity: similarities.reduce(
      (least, next) => Math.min(least, next),
      similarities[0] ?? NaN
    ),
    openingSimilarity: similarities[0] ?? NaN,
    closingSimilarity: similarities.at(-1) ?? NaN,
    sharedWords: ratio(sharedCount, contentCount),
    coverage: shared.size / reference.lemmas.size,
    ownWords: own.size,
    copied: ratio(sum(copies), words.length),
    longestCopy: copies.reduce((longest, length) => Math.max(longest, length), 0)
  };
}

/** Measures `taskIndices`, in order. Those of a prompt or source that the task lacks are NaN. */
export function taskMeasurer(
  task: Pick<Task, 'prompt' | 'source'>
): (text: ParsedText) => Float32Array {
  const references = [referenceFor(task.prompt), referenceFor(task.source)];
  return (text) => {
    const vectors = [textVector(text.tokens), ...sentenceVectorsOf(text)].filter(hasMeaning);
    const [prompt, source] = references.map((reference) =>
      reference.lemmas.size > 0 ? compare(text, vectors, reference) : undefined
    );
    const comparisons = { prompt, source };
    return Float32Array.from(
      relationIndices,
      ({ reference, part }) => comparisons[reference]?.[part] ?? NaN
    );
  };
}

/** Where a task index comes from. For closeness it is the nearest sentence, or else the furthest. */
export function locateRelation(
  task: Pick<Task, 'prompt' | 'source'>,
  index: TaskIndexDefinition,
  text: ParsedText,
  isHigh: boolean
): Span[] {
  const reference = referenceFor(task[index.reference]);
  if (index.part === 'copied' || index.part === 'longestCopy')
    return findCopies(text.words, reference);
  if (index.part === 'ownWords') return [];
  if (index.part === 'openingSimilarity') return text.sentences.slice(0, 1);
  if (index.part === 'closingSimilarity') return text.sentences.slice(-1);
  const vectors = sentenceVectorsOf(text);
  return text.sentences
    .map((sentence, at) => ({ sentence, similarity: closeness(vectors[at], reference.vector) }))
    .filter(({ sentence }) => sentence.tokens.length > 5)
    .sort((first, second) => (first.similarity - second.similarity) * (isHigh ? -1 : 1))
    .slice(0, 1)
    .map(({ sentence }) => sentence);
}
