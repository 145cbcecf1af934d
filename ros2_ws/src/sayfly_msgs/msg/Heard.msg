# An utterance, with what the commander needs in order to refuse a stale one.
string id  # Carried by its interpretation and its outcome.
string source
Alternative[] alternatives  # The best first.
uint64 tick  # Of the last State seen when the utterance began. Zero if unknown.
uint64 sent_tick  # Of the last State seen when this was sent. Zero if unknown.
string sender  # Tells one operator from another. If empty, each process is one operator.
Step[] steps  # If any, they are flown in place of the words, which still say who is addressed.
