# Regular expressions for the sentences that are read exactly. Case is ignored, and <lead> stands for that piece.
pieces:
  lead: \W*(?:(?:please|ok|okay|so|now|hey|robot|drone|from now on|tell me|do you know)\W+)*
  end: (?:\ please)?\W*$
  quote: '["''“”‘’]'
  a_thing: (?:an?|the|some) (?P<name>[^\W\d_][\w' -]{0,60}?)
  thing: (?:(?:an?|the|some) )?(?P<name>[^\W\d_][\w' -]{0,60}?)
  what_is: what(?:\ is| are|'s|’s|s)

# Teaching.
teach: <lead>(?:when|whenever|if|every time|any time) i (?:say|type|shout) (?P<rest>.+)
# Within its quotation marks, a phrase may hold a comma or a "then".
quoted_phrase: '["“]([^"“”]+)["”][ ,:]+(.+)'
end_of_phrase: (?<=\w<quote>)[ ,:]+|\s*[,:]\s*|\s+(?=(?:i mean|it means|that means|you should|i want you to|then)\s)
start_of_meaning: ^(?:i mean|it means|that means|you should|i want you to|then)\W+
forget_phrase: <lead>(?:forget|unlearn) (?:about )?(?:the (?:phrase|word|command) )?(?P<phrase>.+)
list_phrases: "<lead>(?:(?:list|show|tell me|what are)(?: me)?(?: all)?(?: my| the| your)?(?: taught| custom| learned)? phrases\
  |what (?:phrases |words )?(?:have|did) (?:i (?:taught|teach) you|you (?:learned|learnt|learn|been taught))(?: so far)?)<end>"

# Questions on things and places. What follows a space in a name only tells two wordings apart.
questions:
  used-for: <lead><what_is> <thing> (?:used|good) for<end>
  used-for 2: <lead><what_is> <a_thing> for<end>
  used-for 3: <lead>what (?:do|would|can) (?:i|you|people|we) use <thing> for<end>
  found-in: <lead>where (?:would|do|might|could|can) (?:i|you|one|we)(?:\ usually)? find <thing><end>
  found-in 2: <lead>where (?:is|are) <thing>(?:\ usually| normally)? (?:found|kept)<end>
  is-a: <lead>what (?:kind|sort|type) of thing (?:is|are) <thing><end>
  is-a 2: <lead><what_is> an? (?P<name>[^\W\d_][\w'-]*(?:\ [\w'-]+){0,2})<end>
  forget_place: <lead>(?:forget|delete) (?:the )?(?:place|spot|waypoint) (?:called )?<thing><end>
  places: "<lead>(?:where can (?:you|we) (?:go|fly)(?: to)?|(?:list|show)(?: me)?(?: the| your| all)? (?:places|objects)\
    |what (?:places|objects|things) do you know)(?P<name>)<end>"

# The stop reflex matches these against lower-case words and marks, with one space between them.
# Set apart at the end of a text, these take back all that came before.
last_words: "[,.;:!?] (oh |no |just )*(enough|that's enough|wait|cancel|emergency|mayday|hold (it|on)\
  |(don't|dont|do not) (move|fly|go))( [,.;:!?]| now| please)*$"
# After "stop", these say where or for how long.
placed: '((\d+ \. )?([\w'']+ ){1,4}(m|met\w+|feet|foot|ft|yards?|cm) |just |right |directly )?(short|shy|before|above|over|behind|beside|next to|in front|from|away|at|on|by|near|north|east|south|west|to the)\b'
timed: for \w+ (s|secs?|seconds?) (,|and|then)
asked_about: ^(\w+ |([\w']+ ){1,4}, )?((why|where|when) did|what made|how come) (you|it|we|the drone) (suddenly )?stop$
waived: \b(don't|dont|do not|never|non|(until|till) (i|we) (say|tell you to)) stop$

# The operator's questions. A request such as "can you ...?" or "why not ...?" is none.
interrogative: "<lead>(?:(?:what|how)(?! about| if)|where|which|who|when (?:will|did|was|is)|why(?! not \\w| don.?t)|is|are|was|were|did|does|has|have you|do you|remind me)\\b\
  |(?!.*\\b(?:(?:can|could|would|shall) (?:you|we|it)|will (?:you|we)|about|why not|why don.?t)\\b).*\\?\\s*$"
endurance: "how (?:much )?(?:long|longer|many (?:more )?minutes|(?:more )?(?:flight |flying |air )?time)\\b.*\\b(?:(?:can|could) (?:you|it|she|he|we|the drone)|give you|battery|charge|last|fly|flying|(?:you|we) (?:have|got))\\b\
  |\\b(?:endurance|(?:flight|flying|air) time|minutes of (?:flight|flying))\\b|\\benough (?:battery |charge |power |juice )?(?:left )?to (?:make|get|finish)\\b.*\\?"
size: \bhow (?:tall|big|wide|long|large|high) ?(?:is|'s|’s|s|does)\b|\b(?:size|height|dimensions) of\b
on_phrases: \b(?:taught|teach you|learn(?:ed|t))\b|\bwhat does .+ mean\b
on_usage: \bhow (?:do|does|can|would) (?:i|\w+ work)\b|\bhow \w+ works\b|\bwhich \w+ can you\b|\boptions for\b|\btell me (?:more )?about\b
how_to: \bhow (?:do|can|would|should) (?:i|we) (?:\w+ ){0,3}stop\b
home: \b(?:(?:launch|take-?off|start(?:ing)?) (?:point|spot|pad|site)|where (?:you|we|it) (?:took off|started))\b
on_conditions: \b(?:rules?|conditions?|triggers?|watching (?:out )?for|happens (?:when|if) (?:it|the battery))\b
on_the_plan: \b(?:last (?:thing|order|instruction)|just tell you|is left|which shape|anything left|queue|just (?:have you )?(?:do|did|fly)|there yet|nearly (?:there|done)|(?:done|finished) yet|how much (?:further|farther|longer))\b
on_what_is_near: \b(?:nearest|closest|(?:close|near) to (?:hitting|anything))\b
on_the_height: ^(?!.*\bhow (?:long|many)\b).*\b(?:on the ground|airborne|in the air|are you flying(?:\ right now)?\W*$)
on_why: \bwhy\b|\bwas that me\b
on_limits: \b(?:how (?:far|high)|highest|max\w* (?:height|altitude|range|distance)).*\b(?:allowed|permitted|(?:can|may) you (?:go|fly)\W*$)|\bwhat.*\b(?:ceiling|(?:geo)?fence)\W*$
doing_now: <lead>what(?:\ are|'re) you doing(?:\ right)? now<end>
# No report holds these, though the reader may take them for one.
beyond_reports: \b(?:furthest|farthest|tallest|biggest)\b|\bhow long have you been\b
a_moment: \ba (?:sec|second|minute|min|moment|mo|tick)\b
go_on: \b(?:(?:go|carry) (?:on|ahead)|keep going|resume)\b
on_places: \b(?:what|which) (?:\w+ )?(?:places|objects|things) .*\b(?:know|got|are there)\b
described: \b(?:the )?(?P<name>(?:thing|thingy|object|something) (?:that|which|you|I|we|for|with) [\w' -]{1,80})
refers_back: \b(?:it|that|there|gap)\b
before_a_name: \W*(?:(?:and|ok|okay|so|now|then|what about|how about)\W+)*
distance: \b(?:how (?:far|close|near|many (?:met\w+|feet))|where|which (?:way|direction|side)|(?:what|the|your) (?:direction|bearing|gap)|distance|range)\b
only_why: <lead>(?:but |and )?(?:why(?:\ not| is that|'s that)?|how come|what happened|what went wrong|what(?:'s| is) (?:wrong|the problem))<end>
why_refused: \b(?:refus\w+|reject\w+|declin\w+|ignor\w+|can.?t|cannot|won.?t|wouldn.?t|couldn.?t|didn.?t (?:you|it|that) (?!finish|complete)\w+|not allowed|nothing happen\w*|say no|wrong with)\b
why_halted: (?:stop\w*|halt\w*|hover\w*|wait\w*|paus\w+|brak\w+|abort\w*|give up|gave up|finish|complete|quit|(?:not|n.t you) (?:moving|going|flying)|still|cancel\w*)\b
why_flying: \b(?:are you|is (?:it|the drone)) (?:\w+ )?\w+ing\b

# In mid-move, these hover the drone though they hold no order.
warning: "\\b(?:(?:watch|look) out|careful|crash\\w*|(?:to|gonna|ll) (?:hit|collide)|in (?:the|your) way|danger)\\b(?!.*\\?)|^\\W*help\\s*!|^\\W*(?:oh\\W+)?(?:shit|fuck|oh no|uh.?oh)\\W*$\
  |\\bwrong (?:way|direction)\\W*$|(?:not|n.t you) stopping\\b|\\b(?:tell|told) you to stop\\b"
upward: \b(?:up|climb|rise|ascend|lift|raise|higher)\b
downward: ^(?:(?!\b(?:then|and)\b).)*\b(?:down|descend|drop|lower|sink)\b

# Revisions of the last order.
correction: \W*(?:(?:(?:all ?right|very well|o+h|that'?s too \w+)(?=\W+(?:make|only))|only(?=\W+\d+\W*(?:\w+\W*)?$)|\w+(?=\W+i meant?\b)|(?:(?:ok|okay|then)\W+)?try(?:\ it| that)?(?:\ at| with)?(?=\W+\d)|hmm+|no|nope|sorry|oops|wait(?=\W*[,a-z])|actually|correction|fine|(?:ok|okay|then)(?=\W+make)|my (?:bad|mistake)|i (?:meant?|said)|make (?:it|that)|change (?:it|that) to)\b\W*)+
second_try: \W*ok(?:ay)?\b.*\d.*
# "Wider, 3 m" may give the new size, or the change.
unclear_change: \b(?:\w+er|more)(?:\ this time)?\W+(?:at |to )?(?:\d|two|three|four|five|six)
small: \b(?:bit|little|touch|tad|slightly|hair|smidge)\b
too_much: \b(?:not (?:so|as|that|quite)|less)\b|\btoo \w+\W*$
closer: \b(?:close|closer|near|nearer|in|tight|tighter|narrow|reduce|approach|towards?)\b
further: \b(?:far|further|farther|away|back|out|bigger|wider|increase|more (?:room|space|distance)|between you)\b
higher: \b(?:higher|high|greater (?:height|altitude))\b
lower: \b(?:lower|low)\b
faster: \b(?:faster|fast|quicker|quickly)\b
slower: \b(?:slower|slow|slowly|gentler|gently)\b
larger: \b(?:wider|bigger|larger|longer|further|farther|wide|big|far)\b
smaller: \b(?:tighter|smaller|shorter|closer|nearer)\b
reversed: \b(?:other (?:way|direction)|opposite|reverse[d]?|backwards)\b
up_to: \b(?:to|within|until|till)\b(?!\ (?:it|the|that)\b)
partway: <lead>(?:go|move|fly|come|head|creep|edge) (?P<amount>.{1,40}?) towards? (?:the )?(?P<name>[\w' -]{1,60}?)<end>
twofold: \b(?:twice|half) as\b

# Words that change an order and that no step can hold. Where the reader has let them pass, the drone asks.
unread: ^and (?:take|snap|go|move|up|down|left|right|back|climb|descend|turn)\b.* times\b|\b(?:leav|keep)\w* (?:it )?(?:on|to) your (?:left|right)\b|\bof the origin\b|\bresume (?:in|after)\b|\b(?:spin|twirl|rotate) (?:all the way a?round|a?round (?:once|2 times))|. never mind\b|\bin between\b|\bthe long way\b|\b(?:opposite|reverse) order\b|\b(?:double|half) that\b|\b(?:perimeter|circumference) (?:of|is)\b|\bdo (?:it|that) again\b|\bbefore and after\b|meters each , .* ,
# An order with these goes before all that were said earlier.
before_all: \b(?:any|all) of (?:that|this|it)\b|\b(?:anything|everything)\b
later: (?:(?:and|but|,) )*(?:before|prior to) (?:you|\w+ing)\b(?!.* , .)
same_amount: same (distance|amount|angle)|do the same|as (far|much) again
# "Way up" and "much higher" ask for a large move.
emphatic: (?<!too )(?<!your )(?<!the )(?<!that )\b(way|much|far) (too|\w+er|up|down|left|right|back|ahead|north|south|east|west|\w+wards?)\b
handover: ((i|you) (have|take)( got)?( the)?|my|your) (controls?|aircraft)
