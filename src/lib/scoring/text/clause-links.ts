import type { Clause, ClauseKind } from './clauses';
import {
  headRoles,
  nounRoles,
  passAdverbs,
  phraseStart,
  timeWords,
  verbRoles
} from './noun-phrases';
import type { Token } from './types';
import { wordSet } from './word-list';

const questionWords = wordSet('that why how whether where');

/** Words that can take a whole clause with no "that", as in "I think it is" and "the day we met". */
export const clauseTakers =
  wordSet(`say think know believe feel hope guess realize realise tell ask mean
  show see hear find notice remember forget decide wish bet suppose agree disagree learn understand promise
  figure explain claim argue state suggest prove discover assume imagine admit seem swear pretend doubt
  predict conclude expect yell shout scream whisper reply answer exclaim cry mention write recommend
  sure glad happy sorry afraid sad mad excited surprised worried scared lucky proud upset certain aware clear true
  time day night year week moment minute second reason way thing place fact idea chance case sign summer morning
  everything something anything nothing all one someone everyone anyone much best`);

/** The kind of a clause with a subject, where its link settles that. */
export function linkedKind(
  terms: Token[],
  { start, subject, link }: Clause
): ClauseKind | undefined {
  const opener = terms[subject].role === 'wh' || terms[start].corrected === 'which' ? start : link;
  const role = terms[opener]?.role;
  const followsNoun = headRoles.has(terms[opener - 1]?.role) || terms[opener - 1]?.role === 'comma';
  if (role === 'wh')
    return followsNoun || terms[opener].corrected === 'which' ? 'relative' : 'complement';
  if (role === 'sub' && questionWords.has(terms[opener].corrected))
    return followsNoun ? 'relative' : 'complement';
  if (role === 'sub' || (role === 'prep' && timeWords.has(terms[opener].corrected)))
    return 'adverbial';
  if (role === 'prep' && !nounRoles.has(terms[start].role) && terms[start].role !== 'det')
    return 'adverbial';
  return undefined;
}

/** Whether the words before a place lead into what follows, as in "and after lunch, we left". */
function endsOpeningPhrase(terms: Token[], place: number): boolean {
  for (let at = place - 1; at >= Math.max(place - 8, 0) && terms[at].tag !== 'AUX'; at--) {
    const [{ role }, next] = [terms[at], terms[at + 1].role];
    if (verbRoles.has(role) && terms[at - 1]?.role !== 'to') return false;
    if (role === 'sub' || role === 'comma' || role === 'stop') return true;
    if (role === 'conj' && !headRoles.has(next) && next !== 'adj' && next !== 'det') return true;
  }
  return false;
}

/** Whether a comma is the first in a sentence that starts as "With all that I had, I ran" does. */
function closesOpening(terms: Token[], comma: number): boolean {
  const isOpened = /^(?:prep|sub|ing|to)$/.test(terms[0].role);
  return isOpened && terms.findIndex(({ role }) => role === 'comma') === comma;
}

/** The kind of a clause that follows a main clause with no joining word. */
export function unlinkedKind(
  terms: Token[],
  { start, subject, mainVerb, link }: Clause
): ClauseKind {
  const before = terms[link];
  const isOwnSubject =
    start === subject && /^(?:i|he|she|we|they|it|there)$/.test(terms[subject].corrected);
  if (before.role === 'comma') {
    const last = terms[link - 1];
    const isReport = (verb: Token) => verb.tag === 'VERB' && clauseTakers.has(verb.lemma);
    const isAside =
      before.text !== ',' ||
      last.lower === '"' ||
      last.role === 'be' ||
      isReport(last) ||
      (isReport(terms[mainVerb]) && terms[mainVerb + 1]?.role === 'stop');
    const isLedUpTo = endsOpeningPhrase(terms, link) || closesOpening(terms, link);
    return isOwnSubject && !isAside && !isLedUpTo ? 'spliced' : 'main';
  }
  if (endsOpeningPhrase(terms, start)) return 'main';
  if (/^(?:how|what|whatever|which|whose)$/.test(terms[link - 1]?.corrected)) return 'relative';
  const taker =
    before.role === 'object' || before.role === 'pronoun' || nounRoles.has(before.role)
      ? terms[phraseStart(terms, link) - 1]
      : undefined;
  if (nounRoles.has(before.role) && clauseTakers.has(before.lemma)) return 'relative';
  if (
    clauseTakers.has(before.lemma) ||
    clauseTakers.has(terms[start - 1].corrected) ||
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
    terms[subject].corrected === 'it' ||
    start - link > 1;
  if (nounRoles.has(before.role) && !isWhole) return 'relative';
  return isOwnSubject ? 'fused' : 'complement';
}
