# Model-written. `{}` takes a word of the opposites. In [a|b|c], the first choice affirms and the
# others deny. `{name}` takes an entry of that list under `fillers`.
frames:
  - "{he} [is|is not|isn't] {}."
  - "{he} [was|was not|wasn't] {}."
  - "{it} [is|is not|isn't] {}."
  - "{it} [was|was not|wasn't] {}."
  - "{they} [are|are not|aren't] {}."
  - "{they} [were|were not|weren't] {}."
  - "{short} [|not] {}."
  - "{short} [|not] {}!"
  - "{short} [|not] {}?"
  - "{short} [|not] {degree} {}."
  - "{short} [|not] {} {tail}."
  - "{short} [|not] {}, {name}."
  - "{short} [|not] a {} {noun}."
  - "{short} [|not] the {} {noun}."
  - "{short} [|not] being {}."
  - "{opener} {short} [|not] {}."
  - "{opener} {it} [is|is not|isn't] {} {tail}."
  - "I [am|am not] {}."
  - "I [was|was not|wasn't] {degree} {} {tail}."
  - "{it} [is|is not|isn't] a {} {noun}."
  - "{it} [was|was not|wasn't] my {} {noun}."
  - "{it} [is|is not|isn't] {degree} {} {tail}."
  - "{it} [will|will not|won't] be {}."
  - "{it} [would|would not|wouldn't] be {} {tail}."
  - "{he} [has|has not|hasn't|has never] been {}."
  - "{they} [can|cannot|can't] be {}."
  - "{they} [must|must not] be {degree} {}."
  - "{it} [looks|does not look|doesn't look] {}."
  - "{it} [sounds|does not sound|doesn't sound] {}."
  - "{he} [does|does not|doesn't] seem {}."
  - "{they} [feel|do not feel|don't feel] {}."
  - "{they} [do|do not|don't] look {degree} {}."
  - "{they} [have|do not have|don't have] a {} {noun}."
  - "{they} [did|did not|didn't] get the {} {noun}."
  - "There [is|is not|isn't] a {} {noun} {tail}."
  - "There is [something|nothing] {} about {it}."
  - "[Is {it}|Is {it} not|Isn't {it}] {}?"
  - "Are {they} [|not] {}?"
  - "Why [is {he}|is {he} not|isn't {he}] {}?"
  - "What if {it} [is|is not] {}?"
  - "[Be|Do not be|Don't be] {}."
  - "[|Not] {}."
  - "[|Not] {degree} {}."
  - "[|Not] a {} {noun}."

fillers:
  he: [he, she, my brother, your mother, the pilot, that man, the girl, Anna, Mr. Lee, our teacher]
  it: [it, it, this, this, that, that, the room, the answer, your plan, the water, life, the story,
    something, the road, this place, the battery, the weather, his work, everything, the door]
  they: [they, we, you, you, people, the children, these things, my friends, the results]
  short: ["it's", "it's", "that's", "that's", "I'm", "I'm", "you're", "you're", "he's", "she's",
    "we're", "they're"]
  degree: [very, so, too, that, really, quite, exactly, always, entirely, at all, even, pretty]
  tail: [at all, for you, to me, here, today, anymore, right now, enough, for us, about it, with them,
    either, yet, this time, to say, to do that, at night, in the end, for a child, of you]
  opener: ["Well,", "Look,", "But", "And", "I think", "I know", "No,", "Yes,", "Oh,", "Maybe",
    "She said", "Sorry,", "Come on,", "I told you", "You see,", "Okay,", "So", "I'm afraid", "Hey,"]
  name: [sir, Tom, my friend, dear, you know, is it, Mum, man, okay, though]
  noun: [idea, thing, man, person, place, way, day, question, answer, job, sign, story, choice, house,
    woman, one, moment, friend, problem, plan, word, number, situation, kid, reason, car, game]
