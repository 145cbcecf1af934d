# The answer to one order.
string id
string text
string status  # accepted, ask, refused or ignored.
string reason
string reply
Step[] steps  # Empty unless accepted.
Candidate[] candidates
Value[] values
float64 confidence
float64 threshold
string drone  # Its call sign, where a dispatcher has passed this on.
