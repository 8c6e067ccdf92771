import { baseServesAs, pastOf, pluralOf, withIng } from '../inflect';
import { lookUp } from '../lexicon';
import { pairCount } from '../pairs';
import type { Token } from '../types';
import { wordSet } from '../word-list';

import { compileRules } from './patterns';

const toBase = ({ lemma, corrected }: Token) => lemma !== corrected && lemma;
const toLast = (_: Token, terms: Token[], at: number) => terms[at + 1].text;
const withTo = ({ corrected }: Token) => `to ${corrected}`;
const isSurelyVerb = ({ entry }: Token) => entry.verbShare > 0.75;
const toParticiple = (term: Token) =>
  isSurelyVerb(term) && !baseServesAs(term.lemma, 'participle') && pastOf(term.lemma, 'participle');
const articleFor = ({ entry }: Token) => (entry.hasVowelSound ? 'an' : 'a');

const uncounted = wordSet(`time money work information advice homework help fun knowledge experience
  education food water people research stuff success life school energy attention music equipment
  evidence furniture technology progress news sleep practice exercise love respect trouble sheep fish aircraft spacecraft
  deer percent hundred thousand million dozen more other`);
const toPlural = ({ lemma, entry }: Token) =>
  entry.verbShare < 0.6 &&
  !uncounted.has(lemma) &&
  !lemma.endsWith('ing') &&
  lookUp(pluralOf(lemma)).isSpelt &&
  pluralOf(lemma);

const counted =
  `idea|person|student|friend|job|thing|way|problem|reason|example|teacher|place|decision|
  choice|mistake|book|car|computer|phone|chance|goal|career|question|boy|girl|man|woman|story|opportunity`.replace(
    /\s/g,
    ''
  );
const nouns = 'NOUN|PLURAL|NAME';
const phraseEnd = `!${nouns}|OWNS|MARK|ADJ|ING|NUM`;
const tensed = 'PAST|BASE|was|were|are|had|have|MODAL|did|do';

export const grammarRules = compileRules({
  'verb-form': [
    [
      '!DET MODAL *S|PAST|PARTICIPLE',
      (term, terms, at) => !terms[at - 1].lower.endsWith("'d") && toBase(term)
    ],
    ['MODAL *ING', toBase],
    ['MODAL *is|are|was|were', 'be'],
    ['MODAL|DO not *S|PAST|ING', toBase],
    ['do|does|did not *PARTICIPLE', toBase],
    [
      '+want|+have|+need|+like|+try|+decide|able|going *to *S|PAST',
      (_, terms, at) => `to ${terms[at + 1].lemma}`
    ],
    ['+want|+have|+need|+like|+try|+decide|able to *ING', toBase],
    [
      '!everything|all|what|best|anything|whatever !DET can|could|should|must|will|would *to *BASE|BE',
      toLast
    ],
    ['+let|+make me|him|us|them|you *to *BASE', toLast],
    [
      'want|wants|wanted|need|needs|decided|able *BASE|be',
      (term) => isSurelyVerb(term) && withTo(term)
    ],
    [
      '+enjoy|+finish|+avoid|+keep *to *BASE',
      (_, terms, at) => /^(?:base|s|past)$/.test(terms[at - 1].role) && withIng(terms[at + 1].lemma)
    ],
    [
      'of|without|by|about|for|from *BASE DET|OBJECT|PRONOUN|PLURAL',
      (term) => isSurelyVerb(term) && withIng(term.lemma)
    ],
    ['of|without|by|about|for *be', 'being'],
    ['HAVE *BASE', toParticiple],
    [
      'have|has|had *went|came|saw|ate|took|gave|wrote|ran|began|drank|broke|chose|knew|drove|forgot',
      (term) => pastOf(term.entry.verb, 'participle')
    ],
    ['SUBJECT|it|you am|is|are *agree|disagree|depend|depends'],
    ['SUBJECT|you am|is|are|was|were *BASE', (term) => Boolean(toParticiple(term))],
    ['MODAL be *BASE|S', (term) => Boolean(toParticiple(term))],
    ['!HAVE|BE|not i|we|they|he|she *seen|done', (term) => pastOf(term.lemma)]
  ],
  number: [
    [
      `many|several|these|those|few|two|three|four|five|ten|various *NOUN ${phraseEnd}`,
      (term, terms, at) => terms[at - 1].role !== 'pronoun' && toPlural(term)
    ],
    [`many|several|these|those|few|two|three ADJ *NOUN ${phraseEnd}`, toPlural],
    [`one of the|my|his|her|our|their|your *${counted} ${phraseEnd}`, toPlural],
    [`lot|lots of *${counted} ${phraseEnd}`, toPlural],
    [
      `a|an|another|every *PLURAL ${phraseEnd}`,
      (term) => term.entry.verbShare < 0.5 && toBase(term)
    ],
    [
      `a|an ADJ *PLURAL ${phraseEnd}`,
      (term, terms, at) =>
        !/^(?:few|many|little|half|social)$/.test(terms[at - 1].corrected) &&
        term.entry.verbShare < 0.5 &&
        toBase(term)
    ],
    [
      `!of *this PLURAL ${phraseEnd}|DET|SUB`,
      (_, terms, at) => terms[at + 1].entry.verbShare < 0.4 && 'these'
    ],
    ['*homeworks|advices|equipments|moneys|musics', ({ corrected }) => corrected.slice(0, -1)],
    ['*others PLURAL', 'other'],
    ['*much PLURAL', (_, terms, at) => terms[at + 1].entry.verbShare < 0.3 && 'many']
  ],
  article: [
    [
      `*a|an ${nouns}|ADJ|DEGREE|ADV`,
      (term, terms, at) => {
        const next = terms[at + 1];
        const isLetter =
          (term.text === 'A' && at > 0) || next.text.length < 2 || /^[A-Z]{2}/.test(next.text);
        return (
          !isLetter &&
          next.entry.rank > 0 &&
          articleFor(next) !== term.corrected &&
          articleFor(next)
        );
      }
    ],
    ['*a|an *another', 'another'],
    [
      '*a|an|the *my|your|his|their|our|the|a',
      (term, terms, at) =>
        term.text !== 'A' &&
        terms[at + 1].text !== 'A' &&
        term.corrected !== terms[at + 1].corrected &&
        terms[at + 1].text
    ],
    [`*a|an *information|advice|homework|evidence|furniture|equipment ${phraseEnd}`, toLast],
    [
      `BE|+have|+get|+make|+find *ADJ ${counted} ${phraseEnd}`,
      (term) => `${articleFor(term)} ${term.corrected}`
    ],
    [
      `BE|+have|+get|+make|+find|+buy|+become *${counted} ${phraseEnd}`,
      (term, terms, at) =>
        term.role === 'noun' &&
        !/^(?:way)$/.test(term.corrected) &&
        terms[at - 1].role !== 'noun' &&
        `${articleFor(term)} ${term.corrected}`
    ],
    ['!a|the|DET|ADJ|NOUN *lot of', 'a lot'],
    ['in|around|of *world|future !NOUN|PLURAL|ADJ|OWNS', ({ corrected }) => `the ${corrected}`]
  ],
  'missing-word': [
    ['!BE|and|not *i|he|she|we|they ING'],
    [
      'EDGE|SUB|CONJ|COMMA *it|they|we|he|she|i ADJ|DEGREE to|for|that|because|ADJ|STOP',
      (_, terms, at) => terms[at + 2].role !== 'adj' || terms[at + 1].role === 'degree'
    ],
    ['because|if *is|was|are !SUBJECT|you|it'],
    ['EDGE *is ADJ|DEGREE|a|not|because', (_, terms) => !terms.at(-1)!.text.includes('?')],
    ['MODAL *ADJ to|for|STOP', (term) => !term.entry.verb && `be ${term.corrected}`],
    [
      '+listen *DET|OBJECT|music',
      (term, terms, at) =>
        terms[at - 1].role !== 'noun' &&
        !/^(?:more|all|every|no|each)$/.test(term.corrected) &&
        withTo(term)
    ],
    ['+go *school|college|bed', withTo]
  ],
  'extra-word': [
    [
      '*more|most *better|easier|harder|worse|bigger|faster|happier|smarter|stronger|best|easiest|healthier|safer',
      toLast
    ],
    [
      'EDGE my|the|some|many|most NOUN|PLURAL *he|she|they',
      (_, terms, at) =>
        /^(?:people|student|brother|sister|mom|mum|dad|mother|father|friend|parent|person)$/.test(
          terms[at - 1].lemma
        ) && /^(?:be|modal|do)$/.test(terms[at + 1]?.role)
    ],
    ['not BASE *nothing|nobody|nowhere', ({ corrected }) => `any${corrected.slice(2)}`],
    ['not BASE *no NOUN|PLURAL', (_, terms, at) => terms[at + 1].corrected !== 'matter' && 'any'],
    ['*discuss|discussed|discussing *about', ({ corrected }) => corrected],
    ['+go|+come *to *home', 'home']
  ],
  pronoun: [
    [`EDGE|SUB|then|so|day *me|him and DET ${nouns} ${tensed}`],
    [`EDGE|SUB|then|so|day *me|him and ${nouns}|her|him ${tensed}`],
    [`EDGE|SUB DET ${nouns} and *me ${tensed}`, 'I'],
    ['*their *self|selves', 'themselves'],
    [
      'for|with|to|of *they|he|she|we STOP|COMMA|to',
      ({ corrected }) => ({ they: 'them', he: 'him', she: 'her' })[corrected] ?? 'us'
    ],
    [
      `PREP *they|you own|life|parents|family|friends|future|job|homework`,
      ({ corrected }, terms, at) =>
        terms[at + 1].role !== 'base' && (corrected === 'you' ? 'your' : 'their')
    ]
  ],
  'word-choice': [
    ['+depend|+rely *of|in|to', (_, terms, at) => terms[at - 1].tag === 'VERB' && 'on'],
    ['interested *on|about|for|of', 'in'],
    ['+participate|+succeed *on', 'in'],
    ['afraid|proud *from|about', 'of'],
    ['married|similar *with', 'to'],
    ['+arrive *to DET|school', 'at'],
    ['*in the other hand', 'on'],
    ['*in the internet', 'on'],
    ['*on my|your opinion', 'in'],
    ['*do a mistake|decision|choice', 'make'],
    ['*do mistakes', 'make'],
    ['*make|makes|making homework'],
    ['*put attention', 'pay'],
    ['*have|has NUM years old'],
    ['*say|says|said me|him|us|them'],
    [
      '*more *ADJ than',
      (_, terms, at) => {
        const { entry, corrected } = terms[at + 1];
        const compared = lookUp(corrected.replace(/y$/, 'i').replace(/e?$/, 'er'));
        return (
          entry.syllables === 1 &&
          compared.adjective === corrected &&
          !pairCount(terms[at].entry, entry) &&
          compared.word
        );
      }
    ]
  ]
});
