import { clauseTakers, linkedKind, unlinkedKind } from './clause-links';
import { baseServesAs } from './inflect';
import {
  headRoles,
  passAdverbs,
  phraseStart,
  roleSet,
  subjectStart,
  verbRoles
} from './noun-phrases';
import { perObject } from './remember';
import type { Sentence, Token } from './types';
import { wordSet } from './word-list';

/**
 * `shared` borrows the subject before it ("ran and hid"), and `bare` has none. `fused` and `spliced`
 * could stand alone but follow another such clause with nothing, or only a comma, between.
 */
export type ClauseKind =
  | 'main'
  | 'joined'
  | 'fused'
  | 'spliced'
  | 'adverbial'
  | 'relative'
  | 'complement'
  | 'shared'
  | 'command'
  | 'bare';

/** A finite verb with what belongs to it. Numbers are places among the sentence's terms. */
export interface Clause {
  kind: ClauseKind;
  start: number;
  /** The last word of the subject, or -1. */
  subject: number;
  /** Whether the subject is one phrase that stands next to its verb, so that their numbers must agree. */
  isSubjectPlain: boolean;
  /** The first and last verbs, as in "has been running". */
  verb: number;
  mainVerb: number;
  /** The word or mark before the clause, passing over adverbs, or -1. */
  link: number;
  tense: 'past' | 'present' | 'modal';
  /** Whether it is the main clause that an opening clause led up to. */
  isAwaited: boolean;
}

const helperRoles = roleSet('be have do modal');
const pastHelpers = wordSet('was were had did');
const untensed = wordSet('be been being having');
const causatives = wordSet('let make help see hear watch have feel');

function tenseOf({ role, corrected, lemma }: Token, before: Clause | undefined): Clause['tense'] {
  if (role === 'modal') return 'modal';
  if (role === 'base' && baseServesAs(lemma, 'past')) return before?.tense ?? 'past';
  return role === 'past' || role === 'participle' || pastHelpers.has(corrected)
    ? 'past'
    : 'present';
}

function findClauses({ terms }: Sentence): Clause[] {
  const clauses: Clause[] = [];
  let [hasMain, isMainAwaited, isAsking] = [false, false, false];
  for (let verb = 0; verb < terms.length; verb++) {
    const { role, corrected } = terms[verb];
    if (!verbRoles.has(role)) continue;
    let mainVerb = verb;
    for (let next; helperRoles.has(terms[mainVerb].role); mainVerb = next) {
      next = passAdverbs(terms, mainVerb, 1);
      const nextRole = terms[next]?.role;
      const isTensedHelper =
        helperRoles.has(nextRole) && nextRole !== 'have' && !untensed.has(terms[next].corrected);
      if (!verbRoles.has(nextRole) || isTensedHelper) break;
    }
    const previous = clauses.at(-1);
    const head = passAdverbs(terms, verb, -1);
    const before = terms[head]?.role;
    const first = verb;
    verb = mainVerb;
    const isUntensed = role === 'ing' || role === 'participle' || untensed.has(corrected);
    if (before === 'to' || (isUntensed && before !== 'subject')) continue;
    if (isAsking && role === 'base') {
      isAsking = false;
      continue;
    }
    const clause: Clause = {
      kind: 'main',
      start: first,
      subject: -1,
      isSubjectPlain: false,
      verb: first,
      mainVerb,
      link: head,
      tense: tenseOf(terms[first], previous),
      isAwaited: false
    };
    const isQuestion =
      helperRoles.has(role) &&
      mainVerb === first &&
      /^(?:subject|pronoun)$/.test(terms[passAdverbs(terms, first, 1)]?.role) &&
      (!headRoles.has(before) || before === 'wh');
    if (isQuestion) isAsking = role !== 'be';
    else if (headRoles.has(before)) {
      clause.subject = head;
      clause.start = subjectStart(terms, head, previous?.mainVerb ?? -1);
      clause.link = passAdverbs(terms, clause.start, -1);
      const link = terms[clause.link];
      if (
        role === 'base' &&
        before !== 'subject' &&
        before !== 'wh' &&
        causatives.has(link?.lemma) &&
        verbRoles.has(link.role)
      )
        continue;
      const isSecondOfTwo =
        link?.role === 'conj' &&
        link.corrected !== 'but' &&
        link.corrected !== 'so' &&
        (headRoles.has(terms[clause.link - 1]?.role) || terms[clause.link - 1]?.role === 'comma');
      const isObjectToo =
        verbRoles.has(link?.role) || link?.role === 'prep' || link?.role === 'object';
      clause.isSubjectPlain =
        clause.start === phraseStart(terms, head) &&
        (before === 'subject'
          ? !isSecondOfTwo || terms[head].corrected !== 'i'
          : !isSecondOfTwo && !isObjectToo);
      const kind = linkedKind(terms, clause);
      if (kind) clause.kind = kind;
      else if (link?.role === 'conj' && previous)
        clause.kind = hasMain && !isMainAwaited ? 'joined' : isMainAwaited ? 'adverbial' : 'main';
      else if (isMainAwaited && link && clauseTakers.has(link.lemma) && verbRoles.has(link.role))
        clause.kind = 'complement';
      else if (!hasMain && link?.role === 'noun' && clauseTakers.has(link.lemma))
        clause.kind = 'relative';
      else if (hasMain && !isMainAwaited && link && link.role !== 'stop')
        clause.kind = unlinkedKind(terms, clause);
    } else if (before === 'conj' && previous) clause.kind = 'shared';
    else if (before === 'comma' && previous && !isMainAwaited) clause.kind = 'shared';
    else if (before === undefined || /^(?:comma|conj|stop|sub|cry)$/.test(before))
      clause.kind = (role === 'base' || role === 'do') && before !== 'sub' ? 'command' : 'bare';
    else if (role === 'base') continue;

    if (clause.kind === 'main' || clause.kind === 'command') {
      clause.isAwaited = isMainAwaited;
      [hasMain, isMainAwaited] = [true, false];
    } else if (clause.kind === 'adverbial') {
      const lead = terms[passAdverbs(terms, clause.link, -1)];
      isMainAwaited ||=
        !hasMain ||
        /^(?:conj|sub|stop|comma)$/.test(lead?.role) ||
        /^(?:then|that)$/.test(terms[clause.link - 1]?.corrected);
    }
    clauses.push(clause);
  }
  return clauses;
}

export const clausesOf: (sentence: Sentence) => Clause[] = perObject(findClauses);

export function isDependent({ kind }: Clause): boolean {
  return kind === 'adverbial' || kind === 'relative' || kind === 'complement';
}
