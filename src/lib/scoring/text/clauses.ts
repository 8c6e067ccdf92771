import { baseServesAs } from './inflect';
import type { Role, Sentence, Token } from './types';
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

const roleSet = (names: string) => wordSet(names) as Set<Role | undefined>;
export const nounRoles = roleSet('noun plural name');
export const verbRoles = roleSet('base s past participle ing be have do modal');
export const headRoles = roleSet('noun plural name subject pronoun there wh num');
const modifierRoles = roleSet('noun name adj num owns degree mark');
const helperRoles = roleSet('be have do modal');
const pastHelpers = wordSet('was were had did');
const untensed = wordSet('be been being having');
const causatives = wordSet('let make help see hear watch have feel');
const questionWords = wordSet('that why how whether where');

/** Words that can take a whole clause with no "that", as in "I think it is" and "the day we met". */
export const clauseTakers =
  wordSet(`say think know believe feel hope guess realize realise tell ask mean
  show see hear find notice remember forget decide wish bet suppose agree disagree learn understand promise
  figure explain claim argue state suggest prove discover assume imagine admit seem swear pretend doubt
  predict conclude expect yell shout scream whisper reply answer exclaim cry mention write recommend
  sure glad happy sorry afraid sad mad excited surprised worried scared lucky proud upset certain aware clear true
  time day night year week moment minute second reason way thing place fact idea chance case sign summer morning
  everything something anything nothing all one someone everyone anyone much`);

/** The place of the nearest term on one side that is not an adverb, "not" or a mark. */
export function passAdverbs(terms: Token[], from: number, step: 1 | -1): number {
  let at = from + step;
  for (let passed = 0; at >= 0 && at < terms.length && passed < 5; at += step, passed++) {
    const { role } = terms[at];
    if (role !== 'adv' && role !== 'not' && role !== 'mark') break;
  }
  return at;
}

/** Where the noun phrase that ends at `head` begins. */
export function phraseStart(terms: Token[], head: number): number {
  if (!nounRoles.has(terms[head].role) && terms[head].role !== 'num') return head;
  let at = head;
  while (
    at > 0 &&
    head - at < 8 &&
    (modifierRoles.has(terms[at - 1].role) ||
      (terms[at].role === 'owns' && terms[at - 1].role === 'plural'))
  )
    at--;
  while (at > 0 && head - at < 10 && terms[at - 1].role === 'det') at--;
  return at;
}

/** Takes in "of the team" and "my mum and", but nothing before `floor`. */
function subjectStart(terms: Token[], head: number, floor: number): number {
  let start = phraseStart(terms, head);
  while (start - 1 > floor) {
    const [link, before] = [terms[start - 1], terms[start - 2]];
    const isPronoun = terms[start].role === 'subject' || terms[start].role === 'there';
    if (link.role === 'ing' && !isPronoun) start--;
    else if (!before || start - 2 <= floor) break;
    else if (
      link.role === 'prep' &&
      !isPronoun &&
      (headRoles.has(before.role) || before.role === 'ing')
    )
      start = phraseStart(terms, start - 2);
    else if (
      link.corrected === 'and' &&
      (floor < 0 || terms[phraseStart(terms, start - 2) - 1]?.role === 'sub') &&
      (headRoles.has(before.role) || before.role === 'object')
    )
      start = phraseStart(terms, start - 2);
    else break;
  }
  return start;
}

function tenseOf({ role, corrected, lemma }: Token, before: Clause | undefined): Clause['tense'] {
  if (role === 'modal') return 'modal';
  if (role === 'base' && baseServesAs(lemma, 'past')) return before?.tense ?? 'past';
  return role === 'past' || role === 'participle' || pastHelpers.has(corrected)
    ? 'past'
    : 'present';
}

/** The kind of a clause with a subject, where its link settles that. */
function linkedKind(terms: Token[], { start, subject, link }: Clause): ClauseKind | undefined {
  const opener = terms[subject].role === 'wh' || terms[start].corrected === 'which' ? start : link;
  const role = terms[opener]?.role;
  const followsNoun = headRoles.has(terms[opener - 1]?.role) || terms[opener - 1]?.role === 'comma';
  if (role === 'wh')
    return followsNoun || terms[opener].corrected === 'which' ? 'relative' : 'complement';
  if (role === 'sub' && questionWords.has(terms[opener].corrected))
    return followsNoun ? 'relative' : 'complement';
  if (
    role === 'sub' ||
    (role === 'prep' && !nounRoles.has(terms[start].role) && terms[start].role !== 'det')
  )
    return 'adverbial';
  return undefined;
}

/** Whether the words before a comma lead into what follows, as in "and after lunch, we left". */
function endsOpeningPhrase(terms: Token[], comma: number): boolean {
  for (let at = comma - 1; at >= Math.max(comma - 8, 0) && !verbRoles.has(terms[at].role); at--) {
    const { role } = terms[at];
    if (
      role === 'sub' ||
      role === 'comma' ||
      (role === 'conj' && !headRoles.has(terms[at + 1].role) && terms[at + 1].role !== 'adj')
    )
      return true;
  }
  return false;
}

/** The kind of a clause that follows a main clause with no joining word. */
function unlinkedKind(terms: Token[], { start, subject, mainVerb, link }: Clause): ClauseKind {
  const before = terms[link];
  const isOwnSubject =
    start === subject && /^(?:i|he|she|we|they|it|there)$/.test(terms[subject].corrected);
  if (before.role === 'comma') {
    const isAside =
      before.text !== ',' ||
      terms[link - 1]?.lower === '"' ||
      (clauseTakers.has(terms[link - 1]?.lemma) && verbRoles.has(terms[link - 1].role));
    return isOwnSubject && !isAside && !endsOpeningPhrase(terms, link) ? 'spliced' : 'main';
  }
  const taker =
    before.role === 'object' || before.role === 'pronoun' || nounRoles.has(before.role)
      ? terms[phraseStart(terms, link) - 1]
      : undefined;
  if (nounRoles.has(before.role) && clauseTakers.has(before.lemma)) return 'relative';
  if (
    clauseTakers.has(before.lemma) ||
    clauseTakers.has(before.corrected) ||
    /^(?:tell|show|teach|promise|remind)$/.test(taker?.lemma ?? '')
  )
    return 'complement';
  if (
    terms[link - 1]?.corrected === 'so' ||
    before.tag === 'AUX' ||
    /^(?:out|like)$/.test(before.lemma)
  )
    return 'complement';
  const next = terms[passAdverbs(terms, mainVerb, 1)]?.role;
  const isWhole =
    next === 'det' ||
    next === 'adj' ||
    next === 'degree' ||
    next === 'object' ||
    next === 'sub' ||
    terms[subject].corrected === 'it' ||
    start - link > 1;
  if (nounRoles.has(before.role) && !isWhole) return 'relative';
  return isOwnSubject ? 'fused' : 'complement';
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
        headRoles.has(terms[clause.link - 1]?.role);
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
        terms[clause.link - 1]?.corrected === 'then';
    }
    clauses.push(clause);
  }
  return clauses;
}

const known = new WeakMap<Sentence, Clause[]>();

export function clausesOf(sentence: Sentence): Clause[] {
  let clauses = known.get(sentence);
  if (!clauses) known.set(sentence, (clauses = findClauses(sentence)));
  return clauses;
}

export function isDependent({ kind }: Clause): boolean {
  return kind === 'adverbial' || kind === 'relative' || kind === 'complement';
}
