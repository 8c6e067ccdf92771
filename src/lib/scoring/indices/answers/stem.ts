import { lookUp } from '../../text/lexicon';
import { remember } from '../../text/remember';

/** The longest ending that leaves four letters. */
const ending =
  /(?<=.{4})(?:[ai]bility|[ai]ble|i[sz]ation|ation|ition|(?<=[st])ion|ment|ness|[ae]nce|[ae]nt|ity|ive|ing|ous|ful|ate|i[sz]e|i[sz]|ic|al|ly|ed|e|y|(?<!s)s)$/;

/**
 * What a word shares with its family, so that "respire" meets "respiration" and "photosynthesize"
 * meets "photosynthesis". It is a key for matching, and often no word itself.
 */
export const stemOf: (lemma: string) => string = remember((lemma) => {
  const { noun, verb } = lookUp(lemma);
  const base = (/(?:ing|ed)$/.test(lemma) ? verb : /[^s]s$/.test(lemma) && (noun || verb)) || lemma;
  let stem = base.replace(/(?<=...)our$/, 'or').replace(/(?<=..)tre$/, 'ter');
  for (let round = 0; round < 3; round++) stem = stem.replace(ending, '');
  return stem.replace(/(?<=...)(.)\1$/, '$1');
});
