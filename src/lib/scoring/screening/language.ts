import type { ParsedText, Sentence, Token } from '../text/types';
import { wordSet } from '../text/word-list';
import { joinSpans } from './stretch';
import type { ReferralReason } from './types';
import { isSmallWord } from './word-order';

/** Common words of other languages in the Latin alphabet, less those that English also uses much. */
const foreignWords = wordSet(`
  el la los las de del que y en un una por para es su sus pero muy cuando porque como más mi se lo yo fue
  le les des du et est une je il elle nous vous pas dans avec qui ce sont mais très au sur c'est j'ai
  der das und ist nicht ich ein eine mit zu den von sie auf für dem sich auch wir aber sehr
  os da em um uma não com eu muito foi ele ela mas che di della sono è gli nel molto anche
  het een ik niet zijn dat voor och att är jag det på og er ikke til
  nie się że jest na w z jak ale bardzo và là của không tôi có bir ve bu için çok ile și în cu nu
  ang ng mga sa ako yang ini itu dengan tidak saya untuk ya wa kwa ni iyo waa ku ka oo yn y mae ar`);

const otherScript = /(?!\p{Script=Latin})\p{L}/u;
/** The share of the letters that must be in another language. */
const foreignShare = 0.4;

/** Neither an English word or name, nor a recognisable try at one. */
export function isUnknown({ entry }: Token): boolean {
  return !entry.isSpelt && !entry.isName;
}

function letterCount(words: Token[]): number {
  return words.reduce((count, { text }) => count + text.length, 0);
}

const isStrange = (token: Token): boolean =>
  token.kind === 'word' && (token.isMisspelt || isUnknown(token));

/** The words of a sentence if it is in another language, and otherwise none. */
function foreignWordsOf({ tokens }: Sentence): Token[] {
  const strange = tokens.filter(isStrange);
  if (strange.length === 0) return [];
  const own = tokens.filter(({ kind }) => kind === 'word');
  // One Greek letter is a symbol, not a language.
  const inOtherScript = strange.filter(({ text }) => text.length > 1 && otherScript.test(text));
  if (inOtherScript.length > 0 && letterCount(inOtherScript) > letterCount(own) / 2) return own;
  if (strange.length < Math.max(2, own.length / 4)) return [];
  const telltales = own.filter(({ lower }) => foreignWords.has(lower));
  return telltales.length > own.filter(isSmallWord).length ? own : [];
}

/** Judged by the sentence, so that a half-translated text is caught and a borrowed phrase is not. */
export function findNotEnglish({ words, sentences }: ParsedText): ReferralReason | undefined {
  const foreign = sentences.flatMap(foreignWordsOf);
  if (foreign.length === 0 || letterCount(foreign) <= foreignShare * letterCount(words))
    return undefined;
  const chosen = new Set(foreign);
  return {
    code: 'not-english',
    message: 'Much of it is not in English.',
    spans: joinSpans(words, (at) => chosen.has(words[at]))
  };
}
