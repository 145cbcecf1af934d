# What a speaker starts to play now, so that listeners can take it out of what they hear.
string speaker  # The name of its node.
string text
int16[] samples  # At 16 kHz. None if it only falls silent.
