import { capitalise } from '../../text/capitalise';
import { mean } from '../../statistics';
import { clausesOf, isDependent, type Clause } from '../../text/clauses';
import type { ParsedText, Token } from '../../text/types';
import { defineFamily, perSentence, perText, ratio, Sightings, usage, type Draft } from '../define';
import type { Direction, Topic } from '../types';
import { features } from './clause-features';
import { development } from './length';

const skill = 'Sentences';
const subordination: Topic = {
  skill,
  high: 'Builds one idea into another',
  low: 'Mostly one plain statement after another'
};
const packing: Topic = {
  skill,
  high: 'Many clauses to a sentence',
  low: 'Few clauses to a sentence'
};
const fullness: Topic = { skill, high: 'Full, detailed clauses', low: 'Brief clauses' };
const shapes: Topic = {
  skill,
  high: 'Sentences are built in many ways',
  low: 'Sentences are built in few ways'
};

const surveyOf = perText(({ sentences }: ParsedText) => {
  const sightings = new Sightings();
  const found = features.map((): [Clause, Token[]][] => []);
  const [leadIns, builds] = [[] as number[], new Set<string>()];
  let [count, dependent, tenseChanges, lastTense] = [0, 0, 0, ''];
  for (const sentence of sentences) {
    const clauses = clausesOf(sentence);
    let [ownDependent, ownMain, build] = [0, 0, ''];
    for (const clause of clauses) {
      const place: [Clause, Token[]] = [clause, sentence.terms];
      for (let at = 0; at < features.length; at++)
        if (features[at].test(clause, sentence.terms)) found[at].push(place);
      build += clause.kind[0] + clause.kind[2];
      if (isDependent(clause)) ownDependent++;
      else if (clause.kind !== 'shared' && ownMain++ === 0) leadIns.push(clause.verb);
      if (isDependent(clause) || clause.tense === 'modal') continue;
      if (lastTense && clause.tense !== lastTense) tenseChanges++;
      lastTense = clause.tense;
    }
    count += clauses.length;
    dependent += ownDependent;
    builds.add(build);
    if (ownMain > 0)
      sightings.note(
        ownMain > 1
          ? ownDependent
            ? 'compound-complex'
            : 'compound'
          : ownDependent
            ? 'complex'
            : 'simple',
        sentence
      );
    if (clauses.length > 5) sightings.note('crowded', sentence);
  }
  return { sightings, found, count, dependent, tenseChanges, leadIns, builds };
});
const sight = (text: ParsedText) => surveyOf(text).sightings;

const sentenceKinds: [key: string, things: string, meaning: string, prior?: Direction][] = [
  ['simple', 'simple sentences', 'One main clause and no other.'],
  ['compound', 'compound sentences', 'Two main clauses or more, and no dependent one.'],
  ['complex', 'complex sentences', 'One main clause with one or more that depend on it.', 'helps'],
  [
    'compound-complex',
    'sentences both compound and complex',
    'Two main clauses or more, and a dependent one.'
  ],
  ['crowded', 'sentences of six clauses or more', 'So many are hard to follow.', 'hurts']
];

const aClause = 'A clause is a verb with its subject, as in “we left”.';

export const clauseIndices = defineFamily<Draft>('syntax', [
  ...features.map(({ key, things, example, prior }, at): Draft => ({
    name: `clauses.${key}`,
    label: `${capitalise(things)}, as a share of all clauses`,
    meaning: `As in “${example}”.`,
    topic: usage(skill, things),
    isShare: true,
    prior,
    measure: (text) => ratio(surveyOf(text).found[at].length, surveyOf(text).count),
    locate: (text) =>
      surveyOf(text).found[at].map(([{ start, mainVerb }, terms]) => ({
        start: terms[start].start,
        end: terms[mainVerb].end
      }))
  })),
  ...sentenceKinds.map(([key, things, meaning, prior]): Draft => ({
    name: `sentences.${key}`,
    label: `Share of ${things}`,
    meaning,
    topic: usage(skill, things),
    isShare: true,
    prior,
    ...perSentence(sight, key)
  })),
  {
    name: 'clauses.count',
    label: 'Clauses',
    meaning: aClause,
    topic: development,
    prior: 'helps',
    measure: (text) => surveyOf(text).count
  },
  {
    name: 'clauses.per-sentence',
    label: 'Clauses in a sentence, on average',
    meaning: aClause,
    topic: packing,
    prior: 'hurts',
    measure: (text) => ratio(surveyOf(text).count, text.sentences.length)
  },
  {
    name: 'clauses.length',
    label: 'Words in a clause, on average',
    meaning: aClause,
    topic: fullness,
    prior: 'helps',
    measure: (text) => ratio(text.words.length, surveyOf(text).count)
  },
  {
    name: 'clauses.dependent',
    label: 'Share of clauses that depend on another',
    meaning: 'Clauses that could not stand alone.',
    topic: subordination,
    isShare: true,
    measure: (text) => ratio(surveyOf(text).dependent, surveyOf(text).count)
  },
  {
    name: 'clauses.unit-length',
    label: 'Words for each main clause',
    meaning: 'The mean length of a T-unit: a main clause with all that depends on it.',
    topic: subordination,
    measure: (text) => ratio(text.words.length, surveyOf(text).count - surveyOf(text).dependent)
  },
  {
    name: 'clauses.lead-in',
    label: 'Words before the main verb, on average',
    meaning: 'An opening phrase or a full subject puts the verb later.',
    topic: fullness,
    prior: 'helps',
    measure: (text) => mean(surveyOf(text).leadIns)
  },
  {
    name: 'clauses.tense-changes',
    label: 'Moves between past and present, per main clause',
    meaning: 'Some are needed, and many can confuse.',
    topic: usage('Grammar', 'moves between past and present'),
    measure: (text) =>
      ratio(surveyOf(text).tenseChanges, surveyOf(text).count - surveyOf(text).dependent)
  },
  {
    name: 'clauses.kinds',
    label: 'Kinds of clause used',
    meaning: 'Such as passive, perfect, or describing a noun.',
    topic: shapes,
    prior: 'helps',
    measure: (text) => surveyOf(text).found.filter(({ length }) => length > 0).length
  },
  {
    name: 'sentences.builds',
    label: 'Different ways of building a sentence',
    meaning:
      'Two sentences are built alike if they have the same kinds of clause in the same order.',
    topic: shapes,
    prior: 'helps',
    measure: (text) => surveyOf(text).builds.size
  }
]);
