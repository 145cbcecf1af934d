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
waived: \b(don't|dont|do not|never|non|(until|till) (i|we) (say|tell you to)) stop$
