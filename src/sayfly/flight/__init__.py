"""Plan to velocity. Knows no words, and takes the time as an argument."""
