# Nine labels for `--method nearest-label`. The paper's figure prints only some of its own nine;
# "go backward" and "go lower" are inferred from those.
forward: [go forward]
backward: [go backward]
up: [go higher]
down: [go lower]
turn_left: [turn left]
turn_right: [turn right]
faster: [increase speed]
slower: [decrease speed]
stop: [stop]
