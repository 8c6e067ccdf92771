import { wordList, wordMap } from './word-list';

/** Base, past and, where it differs from the past, participle. */
const irregularVerbs = new Map(
  wordList(`
    be,was,been have,had do,did,done go,went,gone say,said get,got make,made know,knew,known
    think,thought take,took,taken see,saw,seen come,came,come find,found give,gave,given tell,told
    become,became,become leave,left feel,felt put,put bring,brought begin,began,begun keep,kept
    hold,held write,wrote,written stand,stood hear,heard let,let mean,meant set,set meet,met
    run,ran,run pay,paid sit,sat speak,spoke,spoken lead,led read,read grow,grew,grown lose,lost
    fall,fell,fallen send,sent build,built understand,understood draw,drew,drawn break,broke,broken
    spend,spent cut,cut rise,rose,risen drive,drove,driven buy,bought wear,wore,worn
    choose,chose,chosen seek,sought throw,threw,thrown catch,caught deal,dealt win,won
    forget,forgot,forgotten sell,sold fight,fought teach,taught eat,ate,eaten sing,sang,sung
    hit,hit hurt,hurt sleep,slept fly,flew,flown ride,rode,ridden drink,drank,drunk swim,swam,swum
    hide,hid,hidden shake,shook,shaken steal,stole,stolen wake,woke,woken blow,blew,blown feed,fed
    hang,hung shoot,shot shut,shut cost,cost quit,quit spread,spread ring,rang,rung bite,bit,bitten
    freeze,froze,frozen forgive,forgave,forgiven stick,stuck strike,struck dig,dug lend,lent
    bend,bent sink,sank,sunk slide,slid spin,spun swing,swung tear,tore,torn sweep,swept lay,laid
    beat,beat,beaten bet,bet spit,spat fit,fit split,split burst,burst upset,upset overcome,overcame,overcome
    show,showed,shown arise,arose,arisen swear,swore,sworn flee,fled bleed,bled creep,crept
  `).map((entry) => {
    const [base, past, participle = past] = entry.split(',');
    return [base, { past, participle }];
  })
);

const auxiliaryLemmas = wordMap(`am:be is:be are:be was:be were:be been:be being:be be:be has:have
  had:have having:have have:have does:do did:do done:do doing:do do:do`);
const irregularPlurals = wordMap(`people:person children:child men:man women:woman feet:foot
  teeth:tooth mice:mouse police:police`);

/** The dictionary form of the words that WordNet does not settle. */
export function fixedLemma(word: string): string | undefined {
  return auxiliaryLemmas.get(word) ?? irregularPlurals.get(word);
}

/** `ed` may be either past or participle. */
export function verbForm(
  word: string,
  lemma: string
): 'base' | 's' | 'ing' | 'past' | 'participle' | 'ed' {
  if (word === lemma) return 'base';
  if (word.endsWith('ing')) return 'ing';
  if (word.endsWith('s')) return 's';
  const irregular = irregularVerbs.get(lemma);
  if (word === irregular?.past) return word === irregular.participle ? 'ed' : 'past';
  return word === irregular?.participle || /(?:n|ne)$/.test(word) ? 'participle' : 'ed';
}

/** Whether a verb's base is also its past or participle, as with "put" and "come". */
export function baseServesAs(lemma: string, form: 'past' | 'participle'): boolean {
  return irregularVerbs.get(lemma)?.[form] === lemma;
}

/** The "-s" form of a verb, or a regular plural. */
export function withS(lemma: string): string {
  if (lemma === 'have') return 'has';
  if (lemma === 'be') return 'is';
  if (/[^aeiou]y$/.test(lemma)) return `${lemma.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h|^go|^do)$/.test(lemma) ? `${lemma}es` : `${lemma}s`;
}

export function pluralOf(noun: string): string {
  return [...irregularPlurals].find(([, singular]) => singular === noun)?.[0] ?? withS(noun);
}

function doubled(lemma: string): string {
  const doubles =
    /^(?:[^aeiou]*[aeiou][^aeiouwxy]|begin|forget|prefer|admit|occur|control|commit)$/;
  return doubles.test(lemma) ? lemma + lemma.at(-1) : lemma;
}

export function pastOf(lemma: string, form: 'past' | 'participle' = 'past'): string {
  const irregular = irregularVerbs.get(lemma);
  if (irregular) return irregular[form];
  if (/[^aeiou]y$/.test(lemma)) return `${lemma.slice(0, -1)}ied`;
  return lemma.endsWith('e') ? `${lemma}d` : `${doubled(lemma)}ed`;
}

export function withIng(lemma: string): string {
  if (lemma.endsWith('ie')) return `${lemma.slice(0, -2)}ying`;
  return `${/..(?<![eoy])e$/.test(lemma) ? lemma.slice(0, -1) : doubled(lemma)}ing`;
}
