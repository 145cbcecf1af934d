"""Training: the adapted space, an encoder's geometry, and the recogniser."""
