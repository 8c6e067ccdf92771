import type { Direction, Skill } from '../types';

const [voice, ideas] = ['Voice', 'Ideas and detail'] as const;

export type List = [key: string, things: string, skill: Skill, words: string, prior?: Direction];

export const lemmaLists: List[] = [
  [
    'joy',
    'words of joy',
    voice,
    'happy joy glad delight delighted cheerful smile laugh laughter enjoy love excited excitement thrilled proud pleased grateful relief relieved happiness'
  ],
  [
    'sadness',
    'words of sadness',
    voice,
    'sad cry tear unhappy miserable lonely grief sorrow upset disappointed disappointment depressed sob weep regret heartbroken gloomy sadness'
  ],
  [
    'fear',
    'words of fear',
    voice,
    'afraid fear scared frightened terrified nervous anxious worry worried panic dread tremble scary horror anxiety tense'
  ],
  [
    'anger',
    'words of anger',
    voice,
    'angry mad furious annoyed annoying annoy rage hate irritated frustrated frustration frustrating anger outraged temper glare'
  ],
  [
    'surprise',
    'words of surprise',
    voice,
    'surprise surprised amazed amazing shocked shock astonished stunned unexpected gasp wonder incredible'
  ],
  [
    'thinking',
    'words of thinking',
    ideas,
    'think know believe understand realize realise consider decide remember imagine recognize recognise notice learn conclude reflect assume'
  ],
  [
    'reasoning',
    'words of reasoning',
    ideas,
    'reason cause effect result evidence prove explain suggest imply indicate demonstrate factor consequence impact affect purpose argument',
    'helps'
  ],
  [
    'senses',
    'words of the senses',
    ideas,
    'bright dark loud quiet soft rough smooth warm cold sweet bitter sour smell scent taste glow shine sparkle echo roar crisp damp silent shiver',
    'helps'
  ],
  [
    'speech',
    'exact verbs of speaking',
    voice,
    'whisper shout reply mutter exclaim yell scream announce insist groan sigh beg plead murmur snap whine respond',
    'helps'
  ],
  [
    'hedges',
    'words of caution',
    voice,
    'maybe perhaps possibly probably might may seem appear likely somewhat generally usually often tend apparently'
  ],
  [
    'boosters',
    'words of certainty',
    voice,
    'definitely certainly clearly obviously surely undoubtedly absolutely truly completely totally always never'
  ],
  [
    'duty',
    'words of duty',
    voice,
    'should must ought need necessary essential require responsibility duty'
  ],
  ['self', 'words such as “I” and “my”', voice, 'i me my mine myself'],
  ['group', 'words such as “we” and “our”', voice, 'we us our ours ourselves'],
  ['reader', 'words such as “you” and “your”', voice, 'you your yours yourself yourselves'],
  [
    'informal',
    'chatty words',
    voice,
    'yeah yep nope ok okay cool awesome guy kid kinda sorta gonna wanna gotta dude super lol hey wow anyways',
    'hurts'
  ],
  [
    'vague',
    'vague words',
    'Vocabulary',
    'thing stuff something good bad nice lot big really very',
    'hurts'
  ],
  ['light', 'all-purpose verbs', 'Vocabulary', 'get go make take put give come', 'hurts'],
  [
    'academic',
    'words of school subjects and study',
    'Vocabulary',
    `analyse analyze approach aspect benefit concept context contribute crucial develop economy environment establish
    feature function identify individual influence issue maintain method obtain occur opportunity perspective potential principle
    process provide range relevant require resource role significant similar source specific strategy structure theory various`,
    'helps'
  ]
];

export const phraseLists: List[] = [
  [
    'opinion',
    'phrases that state an opinion',
    voice,
    'i_think i_believe in_my_opinion i_feel i_agree i_disagree i_guess personally from_my_point_of_view'
  ],
  [
    'citing',
    'phrases that cite a source',
    ideas,
    'according_to the_author the_text the_passage the_article in_paragraph in_the_story studies_show research_shows it_says it_states experts_say',
    'helps'
  ],
  [
    'explaining',
    'phrases that explain a point',
    ideas,
    'this_shows this_proves this_suggests which_shows this_demonstrates shows_that this_is_because meaning_that',
    'helps'
  ],
  [
    'opposing',
    'phrases that raise another view',
    ideas,
    'some_people_say some_people_think some_people_believe some_may some_might others_say others_believe may_argue might_argue critics',
    'helps'
  ],
  [
    'simile',
    'comparisons that paint a picture',
    voice,
    'like_a like_an as_if as_though felt_like seemed_like looked_like',
    'helps'
  ],
  [
    'announcing',
    'phrases that talk about the writing itself',
    voice,
    'i_am_going_to_tell i_will_tell i_am_going_to_write i_am_writing this_essay my_story the_end that_is_all i_hope_you'
  ]
];
