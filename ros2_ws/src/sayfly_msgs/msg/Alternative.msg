string text
float64 confidence 1.0  # From 0 to 1.
