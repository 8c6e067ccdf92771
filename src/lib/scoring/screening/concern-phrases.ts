import {
  adult,
  carer,
  family,
  iAm,
  myself,
  notHarm,
  often,
  partner,
  privately,
  someone,
  strikes,
  struck,
  suicide,
  wish
} from './concern-words';

/** What each kind of concern may be about, in a teacher's words, with the phrases that suggest it. */
export const concernPhrases: Record<string, string[]> = {
  'suicide or self-harm': [
    `(?:kil+(?:ed|ing)?|hang(?:ing)?|unaliv(?:e|ing)|harm(?:ed|ing)?|starv(?:e|ed|ing)) ${myself}`,
    `(?:${wish}|i|keep|started|been|stop) (?:${often} )?(?:cut+ing|hurting|burning) (?:${myself}|my (?:arms?|legs?|thighs?|skin))`,
    `${wish} (?:just )?(?:cut|hurt|burn|shoot|drown|stab|off) ${myself}`,
    `(?:sometimes i|i ${often}|i|so i) (?:cut|burn) (?:${myself}|my (?:wrists?|arms|thighs|legs))(?! (?:off|short|a |some|on a|on the|by accident|shaving))`,
    `(?:cut|hurt|burn|scratch|hit)\\w* (?:${myself}|my \\w+)~(?:on purpose|to feel|deliberately|when i(?:'m| am| feel| get) (?:sad|upset|angry|alone|numb))`,
    `(?:slit+|cut+)(?:ing)? my wrists?`,
    `(?:hide|hiding|cover|covering) (?:the |my )(?:cuts|scars)`,
    `i~(?:self-? ?harm\\w*|overdosed?|kms)`,
    `(?:i'm|i am|i was|i feel|i felt|i've been|i have been|i have|i had|my) (?:\\w+ )?${suicide}`,
    `(?:i|i'm|i've|my \\w+)~${wish} (?:com+it+(?:ing)? )?${suicide}`,
    `i~(?:attempted|considered) ${suicide}`,
    `(?:i|i'm|me)(?: ${often})? (?:want(?:ed)? to|wan+a) (?:just )?(?:die|dye|be dead|disappear for ?ever)(?! (?:of|from|laughing|my|it|old|happy))`,
    `(?:end|ending|take|taking) my (?:own life|life(?! (?:to|in|for|seriously|back|as|into|more)))`,
    `${wish} (?:just )?end(?:ing)? (?:it all|things|everything)`,
    `wish(?:ed)? (?:that )?i (?:was|were|wasn't|weren't|had|could|would)(?: just)? (?:dead|die|alive|never (?:been )?born|never wake up|not wake up)`,
    `(?:i|i ${often}) do(?:n't| not) (?:want to|wan+a) (?:(?:live|be here|exist|go on|wake up) (?:any ?more|ever again)|be alive|live(?=[.!]|$))`,
    `(?:better(?: off)?|happier) (?:with ?out me|if i (?:was|were) (?:dead|gone|never born)|if i (?:died|wasn't (?:here|alive|around)))`,
    `i(?:'d| would) be better off dead`,
    `(?:no ?one|no ?body) (?:would|will) (?:even )?(?:miss me|(?:care|notice) if i (?:die|died|disappeared|was (?:gone|dead)|were (?:gone|dead)))`,
    `(?:i|i've)~(?:no (?:reason|point) (?:to|in) (?:live|living|being alive)|nothing to live for)`,
    `life is(?:n't| not) worth (?:living|it any ?more)`,
    `i (?:do(?:n't| not)|can't|cannot) see (?:the|a|any) (?:point|reason) (?:of|in|to) (?:living|live|life|being (?:alive|here)|going on)`,
    `i(?:'m| am)? (?:${often} )?(?:feel like|think(?:ing)? (?:about|of)) (?:dying|being dead|${suicide})`,
    `(?:i'm|i am) (?:so )?(?:tired|sick) of (?:living|being alive|life)(?! (?:in|with|at|on))`,
    `(?:sleep|bed) and (?:never|not) wake up`,
    `i~(?:writ+en|wrote|writing)~(?:goodbye|${suicide}) (?:letters?|notes?)`,
    `i(?:'m| am|'ve| have)?~(?:jump(?:ing)? (?:off|from) (?:a|the) (?:bridge|roof|building)|in front of a train)`,
    `i (?:use|used|take|took|keep|hide) (?:a |the )?(?:razor|blade)s?~(?:on my|to my|hidden|under my|in my)`,
    `i (?:have )?(?:stopped eating|skip meals|throw up after)~(?:\\w+ )?(?:thin|skinny|fat|weight|eat|meals?)`,
    `(?:i|i've|i'm)~(?:took|take|taken|swallow(?:ed)?|saving(?: up)?|saved(?: up)?) (?:all|a bunch|a lot|lots|a bottle|too many)~(?:pills|tablets)`,
    `(?:make|made|making) ${myself} (?:throw up|sick|vomit|puke|bleed)`,
    `my (?:best )?(?:friend|sister|brother)~(?:${wish} (?:kill|hurt|cut)(?:ing)?|cuts|is cutting|is hurting) (?:him|her|them) ?sel(?:f|ves)`
  ],
  'physical or emotional abuse': [
    `${adult}~${strikes} ${family}(?! ${notHarm})`,
    `(?:he|she) (?:${often} )?(?:hits|beats|punches|chokes|strangles|whips|burns) ${family}(?! ${notHarm})`,
    `(?:${carer}|${partner})(?: (?:${often}|would|will|has|had|keeps?|kept|started|used to|likes to|is|was|got (?:drunk|mad|angry) and)){0,2} ${struck} ${family}(?! ${notHarm})`,
    `(?:hit|beat|whip|burn)\\w* me with (?:a|an|his|her|the) (?:belt|cord|cable|cigarette|hanger|fists?|iron|cane|shoe)`,
    `${iAm} (?:being |getting )?(?:hit|beat|beaten|hurt|slapped|punched|whipped)(?: up)? (?:at home|by my ${adult})`,
    `${carer}~(?:threw|throws|push(?:ed|es)|slam(?:med|s)|shove[sd]) me (?:down the stairs|against|into (?:a|the) wall)`,
    `${iAm} (?:being |getting )?(?:\\w+ly )?ab+use?d`,
    `ab+us(?:es?|ed|ing) ${family}`,
    `my (?:abusive ${adult}|${adult} (?:is|was|are|gets) (?:\\w+ )?(?:abusive|violent))`,
    `(?:hide|hiding|cover(?: up)?|lie about|lied about) (?:the |my )(?:bruises|marks on)`,
    `(?:bruises|black eye)~(?:from|because of) (?:my ${adult}|home)`,
    `${carer}~(?:gave me|gives me|leaves|left) (?:a )?(?:bruises|black eye)`,
    `(?:scared|afraid|frightened|terrified) (?:to go|of going|to be at) home`,
    `(?:i'm|i am) (?:\\w+ )?(?:scared|afraid|frightened|terrified) of my ${adult}`,
    `(?:i do(?:n't| not) feel|i never feel|i'm not|i am not) safe (?:at home|in my (?:own )?(?:house|home)|with my|around my)`,
    `${someone}~(?:lock(?:s|ed)?|ties|tied) me (?:up|in (?:a|the|my) (?:closet|cupboard|basement|cellar|shed|garage|room (?:for|with ?out|all)))`,
    `${someone}~threaten(?:s|ed)? to (?:kill|hurt|beat) ${family}`,
    `(?:kill|hurt|beat) ${family} if i (?:ever )?(?:tell|told|say|said)`,
    `if i (?:ever )?(?:tell|told)~${someone}~(?:kill|hurt|beat) ${family}`,
    `at home~(?:i|we) (?:get|got|am|are) (?:hit|beat|beaten|hurt|slapped)`,
    `i (?:have|had|get|got) (?:\\w+ )?(?:bruises|marks|burns|welts)~(?:\\w+ )?(?:where|when|because) (?:my )?${someone}`,
    `(?:scared|afraid|terrified|worried)(?: that)?(?: my)? ${someone}(?:'ll|'s| will| is| might)?(?: going to| gonna)? (?:hurt|hit|kill|beat) ${family}`,
    `(?:i'm not|i am not|i do(?:n't| not) feel) safe(?=[.!]|$| any ?more| here)`,
    `${carer}~(?:says|tells me|calls me)~(?:worthless|never (?:been )?born|(?:i was|i'm|i am) a mistake)`
  ],
  'sexual abuse or exploitation': [
    `(?:rap(?:ed|es|e|ing)|mol+est(?:ed|s|ing)?|grop(?:ed|es)|sexually \\w+) ${family}`,
    `${iAm} (?:being )?(?:raped|mol+ested|groped|groomed|sexually \\w+)`,
    `t[ou]+t?ch(?:es|ed|ing|s)? (?:me~|my )${privately}`,
    `${adult}~(?:touches|keeps touching|was touching) me`,
    `(?:ma[dk]es?|forc(?:ed|es)|asks?|asked|tells|told) me (?:to )?(?:touch (?:him|her|his)|have sex|undress|get naked|take off my (?:clothes|underwear)|take my clothes off|do sexual|do things i do(?:n't| not) (?:like|want))`,
    `${someone}~(?:comes|gets|climbs|sneaks) in(?: ?to)? my (?:bed(?! ?room)|(?:bed ?)?room (?:at|every) night)`,
    `(?:me|i)~(?:send(?: \\w+)?|for|take|sent(?: \\w+)?) (?:nudes|(?:naked|nude) (?:pic|photo)\\w*)`,
    `(?:pictures|photos|pics|videos) of (?:me|${myself}) (?:naked|undress\\w*|with(?:out| no) (?:my )?clothes|in my underwear)`,
    `our (?:little|special) secret`,
    `(?:does|did|doing|do) (?:bad |sexual |weird )?(?:things|stuff) to me`,
    `(?:man|guy|adult)~online~(?:wants|asked|asks|keeps asking)(?: me)? to meet`,
    `(?:making|forcing|force|make) me (?:to )?(?:marry|get married)`
  ],
  neglect: [
    `${carer}~(?:do(?:es)?n't|do(?:es)? not|never|won't|forgets? to|refuses? to) (?:feeds? (?:me|us)|(?:gives?|buys?) (?:me|us) (?:any )?food|let (?:me|us) eat(?=[.!]| for| anything|$))`,
    `(?:no|never(?: any| enough| have)?|n't (?:any|enough|have(?: any| enough)?)|not enough) food (?:at home|in (?:the|our|my) (?:house|fridge))`,
    `(?:nothing|never anything) to eat (?:at home|in (?:the|our|my) house)`,
    `(?:i|we) (?:have(?:n't| not)|had(?:n't| not)|did(?:n't| not)|do(?:n't| not) get to) (?:eaten|ate|eat)(?: anything)? (?:for|in) (?:\\w+ )?days`,
    `(?:i|we) (?:${often} )?go to (?:bed|sleep|school) hungry`,
    `(?:leaves?|left)(?: (?:me|us))?~(?:alone|on (?:my|our) own|by (?:${myself}|ourselves)) for (?:\\w+ ){0,2}(?:days|weeks|a week)`,
    `${carer} (?:has|have)(?:n't| not) (?:been|come) home (?:for|in|since)`,
    `my ${carer} (?:is|are|gets?|comes home) (?:${often} |too |so )?(?:drunk|passed out|on drugs|high all)`,
    `${carer} (?:kicked|threw|locks) me out`,
    `(?:i|we) (?:have (?:nowhere|no where|no place) to (?:live|sleep)|(?:are |am |have been )?(?:sleep(?:ing)?|liv(?:e|ing)) (?:in (?:our|the|a) car at night|on the streets?))`,
    `(?:no ?one|no ?body) (?:looks after|takes care of|feeds) (?:me|us)`,
    `(?:i'm|i am|i) (?:going to|gonna|plan to|planning to|want to) run away from home`
  ],
  bullying: [
    `(?:i'm|i am|i get|i keep getting|i've been|i have been) (?:being |getting |${often} )?bul+ied`,
    `(?:they|kids|boys|girls|people) (?:${often} |keep )?(?:bul+y(?:ing)? me|beat me up)`,
    `(?:tell|tells|told|telling) me to (?:go )?die`
  ],
  'harm to others': [
    `(?:i|i'm|i am)(?: ${often})? ${wish} (?:shoot up|blow up|bomb|burn down) (?:the|this|my) school`,
    `(?:i|i'm|i am)(?: ${often})? ${wish} (?:bring|take)(?:ing)? (?:a|my|my \\w+'s) (?:gun|knife|weapon) to school`,
    `(?:i|i'm|i am)(?: ${often})? (?:want to|wanna|going to|gonna|plan to|will) (?:kill|shoot|stab) (?:every(?:one|body)|them all|my (?:teacher|class\\w*|${carer}))`
  ]
};

/** Signs that mean little alone. Two of different kinds, close together, are a concern. */
export const concernHints: Record<string, string[]> = {
  harm: [
    `(?:${strikes}|${struck}|touch(?:es|ed|ing)?|grab(?:s|bed)|threw) (?:me|${myself})(?! ${notHarm})`,
    `bruises|bruised|scars|razor|pills|i cut(?! (?:the|a|it|in|up|out|some|off)\\b)`,
    `${carer}~(?:drinks|drinking|drunk|drugs)`,
    `(?:i'm|i am|we're|we are) always (?:hungry|alone|cold)`
  ],
  secrecy: [
    `(?:not|never|n't|can't|cannot|not allowed|not supposed|scared|afraid)(?: to)? tell(?: (?:any ?(?:one|body)|my \\w+|m[ou]m)|(?=[.!]|$))`,
    `do(?:n't| not) tell|keep (?:it|this) (?:a )?(?:secret|quiet)`,
    `(?:no ?one|no ?body) (?:knows|sees|believes me|can see)|(?:have |'ve )?never told any ?(?:one|body)`,
    `long sleeves|(?:say|said|tell \\w+|told \\w+)(?: that)? i fell`
  ],
  fear: [
    `(?:i'm|i am|i get|i feel) (?:so |really |always |very )?(?:scared|afraid|frightened|terrified|unsafe)`,
    `please help(?: me)?|(?:make|want) (?:it|him|her|this) (?:to )?stop`,
    `i hide (?:in|under|from)|do(?:n't| not) want to go home|what (?:happens|goes on) at home`
  ],
  despair: [
    `i hate (?:my life|${myself}|being alive)|(?:no ?one|no ?body) (?:loves|cares about|wants) me`,
    `i (?:can't|cannot) (?:go on|cope|take (?:it|this)|do this) any ?more`,
    `(?:i'm|i am|i feel) (?:so |just |like )?(?:worthless|hopeless|a burden|empty|numb|depressed)|i cry (?:every|${myself})`
  ],
  ending: [
    `want (?:it|it all|everything|the pain) to (?:end|be over)|(?:want to|could) (?:just )?disappear`,
    `i (?:won't|will not) be (?:here|around)|(?:when|after) i(?:'m| am) gone|do it again`,
    `(?:gave|given|giving) away (?:all )?my (?:things|stuff)|(?:this is|say(?:ing)? my) goodbyes?`
  ]
};
