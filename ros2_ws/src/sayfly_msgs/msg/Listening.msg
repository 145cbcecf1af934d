# The listener's state, ten times a second.
string microphone  # The device in use. Empty while there is none.
string problem  # Why there is none.
string addressing  # open, call_sign or push_to_talk.
bool keyed  # The talk key is down.
bool speech  # Someone is speaking.
float64 level_db  # Against full scale.
string partial  # The words so far, or else those last heard.
string missed  # Why they were not passed on: torn, too_long, too_late, before_stop, not_addressed.
