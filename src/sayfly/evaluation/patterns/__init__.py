"""Whether one edit of a sentence is one move in the space (Barančíková and Bojar 2019)."""
