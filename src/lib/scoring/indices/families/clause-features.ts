import type { Clause } from '../../text/clauses';
import { headRoles, passAdverbs } from '../../text/noun-phrases';
import type { Token } from '../../text/types';
import type { Direction } from '../types';

type Test = (clause: Clause, terms: Token[]) => boolean;
const isKind =
  (kind: Clause['kind']): Test =>
  (clause) =>
    clause.kind === kind;
const after = ({ mainVerb }: Clause, terms: Token[]) =>
  terms[passAdverbs(terms, mainVerb, 1)]?.role;
const isBe: Test = ({ mainVerb }, terms) => terms[mainVerb].role === 'be';
const endsIn =
  (role: string): Test =>
  ({ verb, mainVerb }, terms) =>
    mainVerb > verb && terms[mainVerb].role === role;
const subjectIs =
  (...roles: string[]): Test =>
  ({ subject }, terms) =>
    subject >= 0 && roles.includes(terms[subject].role);

const hasObject: Test = (clause, terms) => {
  const role = after(clause, terms);
  return (
    !isBe(clause, terms) &&
    (role === 'det' ||
      role === 'object' ||
      (role !== 'subject' && role !== 'wh' && headRoles.has(role)))
  );
};

type Row = [key: string, things: string, example: string, test: Test, prior?: Direction];

const rows: Row[] = [
  ['adverbial', 'clauses that say when, why or if', 'because it rained', isKind('adverbial')],
  ['relative', 'clauses that describe a noun', 'the girl who won', isKind('relative'), 'helps'],
  [
    'complement',
    'clauses that report a thought or speech',
    'I knew that it was late',
    isKind('complement')
  ],
  ['joined', 'clauses joined by “and”, “but” or “so”', 'and we left', isKind('joined')],
  ['shared', 'verbs that share a subject', 'she ran and hid', isKind('shared')],
  ['command', 'commands', 'Look at this', isKind('command')],
  ['bare', 'clauses with no subject', 'Was a good day', isKind('bare'), 'hurts'],
  [
    'fronted',
    'main clauses that follow an opening clause',
    'When it stopped, we left',
    ({ isAwaited }) => isAwaited,
    'helps'
  ],
  ['past', 'clauses in the past tense', 'we walked', ({ tense }) => tense === 'past'],
  ['present', 'clauses in the present tense', 'we walk', ({ tense }) => tense === 'present'],
  [
    'modal',
    'clauses with “can”, “would” or the like',
    'we could walk',
    ({ tense }) => tense === 'modal'
  ],
  [
    'passive',
    'passive clauses',
    'it was built',
    (clause, terms) =>
      endsIn('participle')(clause, terms) &&
      terms[passAdverbs(terms, clause.mainVerb, -1)].role === 'be',
    'helps'
  ],
  [
    'perfect',
    'clauses in a perfect tense',
    'we had walked',
    ({ verb, mainVerb }, terms) =>
      mainVerb > verb && (terms[verb].role === 'have' || terms[verb + 1].role === 'have'),
    'helps'
  ],
  ['progressive', 'clauses in a continuous tense', 'we were walking', endsIn('ing')],
  [
    'negative',
    'negative clauses',
    'we did not go',
    ({ verb }, terms) => terms[verb + 1]?.role === 'not'
  ],
  [
    'adverb',
    'clauses with an adverb at the verb',
    'we quickly left',
    ({ verb }, terms) => terms[verb - 1]?.role === 'adv' || terms[verb + 1]?.role === 'adv',
    'helps'
  ],
  ['be', 'clauses whose main verb is “be”', 'it was cold', isBe],
  ['object', 'clauses with an object', 'she kicked the ball', hasObject],
  [
    'two-objects',
    'clauses with two objects',
    'she gave me a book',
    (clause, terms) =>
      after(clause, terms) === 'object' && terms[clause.mainVerb + 2]?.role === 'det'
  ],
  [
    'preposition',
    'clauses whose verb leads to a preposition',
    'she looked at it',
    (clause, terms) => after(clause, terms) === 'prep'
  ],
  [
    'infinitive',
    'clauses whose verb leads to another',
    'she wanted to go',
    (clause, terms) => after(clause, terms) === 'to'
  ],
  [
    'adjective',
    'clauses whose verb leads to an adjective',
    'she felt tired',
    (clause, terms) => after(clause, terms) === 'adj' || after(clause, terms) === 'degree'
  ],
  ['there', 'clauses that open with “there is”', 'there was a dog', subjectIs('there')],
  [
    'pronoun-subject',
    'clauses with a pronoun as subject',
    'they left',
    subjectIs('subject', 'pronoun'),
    'hurts'
  ],
  [
    'noun-subject',
    'clauses with a noun as subject',
    'the crowd left',
    subjectIs('noun', 'plural'),
    'helps'
  ],
  [
    'long-subject',
    'clauses with a subject of three words or more',
    'the old brown dog barked',
    ({ start, subject }) => subject - start >= 2,
    'helps'
  ]
];

/** What a clause may be or have. Each gives an index: the share of clauses that pass its test. */
export const features = rows.map(([key, things, example, test, prior]) => ({
  key,
  things,
  example,
  test,
  prior
}));
