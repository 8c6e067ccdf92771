import type { Token } from '../types';

import { compileRules } from './patterns';

const isWritten = (written: string, meant: string) => (term: Token) =>
  term.lower === written && meant;
const joined = (term: Token, terms: Token[], at: number) =>
  terms[at + 1].start === term.end + 1 && term.corrected + terms[at + 1].corrected;
const nouns = 'NOUN|PLURAL';

/** Real words written in place of others. */
export const wordRules = compileRules({
  confusion: [
    ['*their is|are|was|were|would|could|should|STOP|for|with|to|in|at', 'there'],
    ['*their not|going|gonna|a|an|the|so|too|always', "they're"],
    [
      '*there own|parents|friends|kids|children|lives|life|family|families|homework|work|job|way|time|money|mind|minds|house',
      (_, terms, at) =>
        !/^(?:out|get|got|over|up|down|go|went)$/.test(terms[at - 1]?.corrected) && 'their'
    ],
    [
      `of|for|with|on|to|about|at|do|use|+spend|+lose|+keep|+make|+help|+change *there ${nouns}`,
      'their'
    ],
    ['*there going|gonna TO', "they're"],
    [
      '*your a|an|the|not|going|gonna|so|too|always|never|probably|just|in|on|at|doing|getting|trying|being',
      "you're"
    ],
    [
      '*your ADJ STOP|COMMA|to|for|and|you',
      (_, terms, at) =>
        !terms[at + 1].entry.noun &&
        terms[at + 2].corrected !== 'and' &&
        terms[at + 2].text !== ',' &&
        !/^(?:own|best)$/.test(terms[at + 1].corrected) &&
        "you're"
    ],
    [`PREP *you *are ${nouns}`, isWritten("you're", 'your')],
    [`PREP *they *are ${nouns}`, isWritten("they're", 'their')],
    ['*it *is own', isWritten("it's", 'its')],
    [`of|on|in|with|for|to|at|by|from *it *is ${nouns}`, isWritten("it's", 'its')],
    [
      'more|less|better|worse|rather|easier|harder|bigger|faster|older|younger|smarter|longer|higher|smaller *then !SUBJECT|COMMA|STOP',
      'than'
    ],
    ['more|less ADJ *then !SUBJECT|COMMA|STOP', 'than'],
    ['EDGE|and|but *than SUBJECT|it|you|DET', 'then'],
    [
      'BE|way *to much|many|late|long|hard|big|small|young|old|bad|far|hot|cold|scared|tired|busy|easy|high|expensive',
      'too'
    ],
    ['*to much|many !of|PLURAL|ADJ', 'too'],
    [
      '*too the|a|an|my|his|their|your|our|be|go|get|do|make|have|see|school',
      (_, terms, at) => /^(?:base|past|ing|s|participle)$/.test(terms[at - 1]?.role) && 'to'
    ],
    ['we|they|you *where ING|ADJ|PARTICIPLE|PREP|DEGREE|not|all', 'were'],
    ['+know|place|places *were SUBJECT', 'where'],
    ['could|would|should|must|might *of BE|PAST|PARTICIPLE|had', 'have'],
    ['MODAL|TO|not|they|we|you|i *loose', 'lose'],
    ['an|the|positive|negative|bad|good|big|side *affect', 'effect'],
    ['the|positive|negative|bad|good|side *affects', 'effects'],
    ['MODAL|not *effect DET|OBJECT|you|PLURAL', 'affect'],
    ['i|we|they|you|not|to *no that|what|how|why|where|if|it|you|i|about', 'know'],
    ['i|we|they|you|not|to|never *now that|what|how|why|where|if|about', 'know'],
    ['right *know STOP|COMMA', 'now'],
    ['i|we|they|he|she *new that|it|i|he|she|we|they|what|how|the', 'knew'],
    ['i|we|they|not *thing that|it|is|i|you|about|we|they', 'think'],
    ['one|good|bad|important|only|best|first|another|every *think is|was|that|to', 'thing'],
    ['many|other|new|good|different|these|those|of *thinks', 'things'],
    ['!DET|ADJ *witch is|was|are|were|means', 'which'],
    ['*weather or not', 'whether'],
    ['!DET|ADJ|PREP *weather SUBJECT|it|you', 'whether'],
    ['be|very|so|+stay|+keep|and *quite STOP|and|COMMA', 'quiet'],
    ['he|she|it|this|that *dose', 'does'],
    ['MODAL|TO|i|we|they *belief', 'believe'],
    ['MODAL|TO *chose', 'choose'],
    ['MODAL|TO|i|we|they *choice', 'choose'],
    ['MODAL|i|we|they *advice', 'advise'],
    ['good|some|for|their|your|best|+ask|+give|+seek|+get *advise', 'advice'],
    ['MODAL|not *except DET|it', 'accept'],
    ['MODAL *life', 'live'],
    ['my|your|his|their|our|real|in *live !NOUN|PLURAL', 'life'],
    ['+go|+walk|+get|+look *threw DET', 'through'],
    ['MODAL|not *here DET|OBJECT|it|you', 'hear'],
    ['to|with|of|in|for|at|into *are NOUN', 'our'],
    ['BE *suppose to', 'supposed'],
    ['i|we|they|he|she *use to BASE|BE', 'used'],
    ['the|a *hole time|day|thing|world|family|class|life|year', 'whole']
  ],
  apostrophe: [
    [
      '*its a|an|the|not|because|so|too|just|been|going|ok|okay|like|really|always|about|all|my|your|what|time',
      "it's"
    ],
    [
      '*its ADJ to|for|that|STOP|because|when|if',
      (_, terms, at) => !/^(?:own|best|fullest)$/.test(terms[at + 1].corrected) && "it's"
    ],
    ['EDGE|COMMA *lets BASE|BE', "let's"],
    [
      `my|his|her|your|our|a *moms|dads|mums|mothers|fathers|grandmas|grandpas|sisters|brothers|friends|cousins|aunts|uncles house|car|room|birthday|name|phone|friend|turn|face|party`,
      (term) => `${term.lemma}'s`
    ],
    [
      `*todays|someones|everyones|peoples|childrens ${nouns}`,
      (term) => `${term.corrected.slice(0, -1)}'s`
    ]
  ],
  spacing: [
    ['*my|him|her|your|it *self', joined],
    ['*them|our|your *selves', joined],
    ['*some|any|every *body|thing|where', joined],
    ['*some|every|any *one !of|NOUN', joined],
    ['*with *out', joined],
    ['*some *how', joined],
    ['*what|when|where *ever SUBJECT|you|it', joined],
    ['*be *cause', joined],
    ['!DET|ADJ|and *some *times', joined],
    [
      '*home|team *work',
      (term, terms, at) => terms[at + 1].role === 'noun' && joined(term, terms, at)
    ],
    ['*an *other', joined],
    ['*class|team *mates|mate|room', joined],
    ['*everyday STOP|COMMA|SUBJECT|PREP', 'every day']
  ]
});
