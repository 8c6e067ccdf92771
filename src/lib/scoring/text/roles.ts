import type { Role } from './types';
import { wordList } from './word-list';

/** Each role's Universal Dependencies part of speech. */
export const tagOfRole: Record<Role, string> = {
  stop: 'PUNCT',
  comma: 'PUNCT',
  mark: 'PUNCT',
  det: 'DET',
  num: 'NUM',
  adj: 'ADJ',
  noun: 'NOUN',
  plural: 'NOUN',
  name: 'PROPN',
  subject: 'PRON',
  pronoun: 'PRON',
  object: 'PRON',
  wh: 'PRON',
  there: 'PRON',
  base: 'VERB',
  s: 'VERB',
  past: 'VERB',
  participle: 'VERB',
  ing: 'VERB',
  be: 'AUX',
  have: 'AUX',
  do: 'AUX',
  modal: 'AUX',
  to: 'PART',
  not: 'PART',
  owns: 'PART',
  prep: 'ADP',
  sub: 'SCONJ',
  conj: 'CCONJ',
  adv: 'ADV',
  degree: 'ADV',
  cry: 'INTJ'
};
export const roles = Object.keys(tagOfRole) as Role[];

export const roleNumbers: Map<Role, number> = new Map(roles.map((role, at) => [role, at]));

export type Weights = [Role, number][];

function readWeights(weights: string): Weights {
  return wordList(weights).map((entry) => {
    const [, role, weight] = /^([a-z]+)(.*)$/.exec(entry)!;
    return [role as Role, Number(weight || 100)];
  });
}

const afterVerb = `det24 prep17 object6 pronoun7 to8 adj5 noun5 plural4 name3 num2 adv8 degree3 stop7
  comma4 conj2.5 sub4 wh1.5 ing2 subject1.2 participle.7 base.15 there.2 be.3 modal.1`;
const afterNoun = `prep22 stop17 comma12 conj10 be6 modal2.5 have.7 do.6 past4 sub5 wh3 to3 adv4
  subject1.5 pronoun.7 det1 ing1.3 participle.8 adj.4 num.2 degree.4 name.5 there.1`;

/** Out of about 100, how often each role follows another. Adverbs, "not" and marks are passed over. */
export const followers: Partial<Record<Role, Weights>> = Object.fromEntries(
  Object.entries({
    stop: `subject26 det19 pronoun11 name5 noun2 plural3 adj2 num2 prep7 sub7 conj3 adv8 there2 wh1.5
      base2 ing1.5 to1 be.5 do.7 modal.5 cry1 comma3 degree.5 object.3 participle.2 past.1 stop1`,
    comma: `conj20 subject18 det12 pronoun8 sub7 prep6 adv7 name4 noun3 plural3 adj3 ing3 wh3 base2.5
      past1 s.4 participle.5 to1 be1 modal.5 do.4 there1 comma4 stop2 num.7 cry.4 degree.4 object.1`,
    det: 'noun50 plural17 adj22 name4 num2.5 degree1.5 det1.2 adv.5 participle.4 ing.3 comma.3',
    num: 'plural32 noun17 adj8 prep16 stop7 comma5 conj4 num3 name2 be2 to1 sub1 wh1 adv1 degree1 past.5 modal.5 det.5 subject.5',
    adj: 'noun33 plural17 stop11 prep11 comma6 conj7 to5 sub4 adj3.5 name1 adv1.5 num.5 subject.8 pronoun.4 det.3 wh.3 ing.3 be.2',
    noun: `${afterNoun} noun5 plural2.5 s2.2 owns1 base.3`,
    plural: `${afterNoun} base5 noun.25 plural.15 s.15`,
    name: `${afterNoun} name10 past6 noun4 plural2 s3 owns3 base1.5`,
    subject:
      'be24 past24 base19 modal14 s4 have4 do6 adv8 conj.8 comma.3 ing.3 participle.1 det.2 adj.1 stop.2 prep.2 to.1',
    pronoun: `be22 modal11 base9 s4 past6 have2 do3 adv6 stop9 prep9 to4 comma4 conj3 sub3 det3 adj2 wh1.5
      ing1 subject1.3 pronoun.7 degree1 participle.5 noun.3 plural.2 owns.1`,
    object:
      'stop20 prep22 to14 det9 comma6 conj7 sub7 adv6 base4 adj3 degree2 wh2 subject2 pronoun1 ing1 participle.5 noun.7 plural.4 num.5',
    wh: 'be22 subject19 pronoun9 modal9 past8 base7 s6 det6 do4 have2 to2 adv2 name2 noun1.5 plural1.5 adj1 stop.7 there.5 degree.5',
    there: 'be88 modal8 have2 s.5 past.5 adv1',
    base: afterVerb,
    s: afterVerb,
    past: afterVerb,
    ing: `${afterVerb} be1.5 s.4 modal.6`,
    participle: `${afterVerb} prep22 stop6 to4`,
    be: `det20 adj20 ing14 participle11 degree8 prep7 adv8 to2 num2 sub2.5 noun.7 plural1 name1.5 pronoun2
      wh1 stop1.5 comma1 subject.6 be.5 base.2 object.2 there.2 conj.3`,
    have: 'participle66 be24 adv10 pronoun1.5 subject1 past1',
    do: 'base75 pronoun7 subject4 adv5 be1 past.8 s.5 stop2 comma1 det.6',
    modal:
      'base66 be20 have3 adv8 pronoun1.5 subject1.5 stop1 comma.5 past.5 s.4 ing.3 det.3 conj.2 to.2',
    to: 'base87 be10 have.5 adv1.5 stop.7 past.15 s.1 comma.2',
    owns: 'noun58 plural20 adj14 name2 stop2 num1 comma1 ing1',
    prep: `det44 noun10 plural7 adj7 name7 pronoun5 object4 ing5 num4 wh1.5 prep2.5 stop1.5 comma.7 conj.6
      degree.7 adv1 be.5 sub.7 to.5 subject.2 participle.2 base.12`,
    sub: `subject38 pronoun20 det20 name5 plural4 noun2 adj2 there3 prep2 ing1.5 to1.5 num1 adv1 sub1
      degree1 be.6 comma.5 participle.3 do.3 modal.3 wh.3`,
    conj: `subject16 det14 pronoun7 base10 past8 noun7 plural5 adj6 name4 adv8 ing3.5 s1.5 participle1 prep3
      sub3 be2 modal1.3 do1 to1 num1 wh1 there.8 degree1 object.5 comma.6 have.3`,
    degree: 'adj70 adv12 participle4 det4 degree3 plural2 noun1.5 prep.7 ing.3',
    cry: 'comma45 stop25 subject12 pronoun5 det3 name3 cry3 base2'
  }).map(([role, weights]) => [role, readWeights(weights)])
);

/** The chance of each role after each other, row by row. None is 0, as learners write anything. */
export const roleChances: number[] = roles.flatMap((role) => {
  const row = roles.map(() => 0.02);
  for (const [next, weight] of followers[role] ?? []) row[roles.indexOf(next)] += weight;
  const total = row.reduce((sum, weight) => sum + weight);
  return row.map((weight) => weight / total);
});
export const roleSteps: Float64Array = Float64Array.from(roleChances, Math.log);

/** The roles of grammar words, and of others that WordNet's counts would mislead about. */
export const fixedRoles: Map<string, Weights> = new Map(
  Object.entries({
    det: 'the a an my your our their its every',
    'det95 pronoun5': 'his another each',
    'det92 cry5 adv3': 'no',
    'det60 object40': 'her',
    'det60 pronoun40': 'this these those both several either neither many few',
    'det75 pronoun25': 'some any',
    'det55 pronoun42 adv3': 'all much enough',
    'det30 degree45 pronoun15 adv10': 'more most less least',
    'det60 degree20 adj20': 'such',
    'sub45 wh20 pronoun22 det13': 'that',
    subject: 'i he she we they',
    pronoun: `you it someone somebody something anyone anybody anything everyone everybody everything
      nobody nothing none yours ours theirs hers mine others`,
    object: 'me him us them myself yourself himself herself itself ourselves yourselves themselves',
    wh: 'who whom whoever whatever whichever',
    'wh90 det10': 'what which whose',
    'there65 adv35': 'there',
    be: 'am is are was were be been being',
    'have22 base78': 'have',
    'have35 s65': 'has',
    'have25 past70 participle5': 'had',
    'have5 ing95': 'having',
    'do55 base45': 'do',
    'do80 s20': 'does',
    'do70 past30': 'did',
    modal: 'could would shall should may might must ought',
    'modal99 noun1': 'can will',
    'to62 prep38': 'to',
    not: 'not',
    'owns80 be20': "'s",
    conj: 'and or but nor &',
    'conj45 degree40 sub8 adv7': 'so',
    'conj35 adv65': 'yet',
    prep: `of in for with at from by into during without within among between against toward towards upon
      onto throughout despite beside beyond via per unlike except`,
    'prep85 adv15': `on over under through across behind near along around about above below inside outside
      beneath underneath besides`,
    'prep40 adv60': 'up down out off',
    'prep45 sub45 adv10': 'before after since',
    'prep55 sub40 degree5': 'as',
    'prep30 sub70': 'until till til',
    'prep80 sub20': 'than',
    'prep45 base45 sub10': 'like',
    sub: 'because if when whenever where wherever whether although unless whereas why',
    'sub75 degree25': 'how',
    'sub80 noun20': 'while',
    'sub60 adv40': 'once though',
    degree: 'very extremely quite',
    'degree70 adv30': 'too',
    'degree75 adj25': 'pretty',
    adv: `then also just always never often sometimes now here again ever even already soon however really
      maybe perhaps instead away together almost else therefore anyway anymore ago later etc please rather`,
    'adv90 adj7 base3': 'still',
    'adv70 adj30': 'only',
    'adv75 noun18 adj5 base2': 'back',
    'adv80 adj8 cry10 noun2': 'well',
    'adv45 noun55': 'home today tomorrow yesterday tonight',
    'adj65 adv30 noun5': 'first second third next last',
    'adj92 base8': 'own',
    adj: 'other same able',
    'adj55 noun45': 'fun',
    noun: 'lot',
    'num65 pronoun35': 'one',
    num: `zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
      seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion`,
    cry: 'oh yes yeah wow hey hi hello ouch oops ugh',
    'cry50 adj50': 'ok okay',
    plural: 'people children men women police'
  }).flatMap(([weights, words]) =>
    wordList(words).map((word) => [word, readWeights(weights)] as const)
  )
);
