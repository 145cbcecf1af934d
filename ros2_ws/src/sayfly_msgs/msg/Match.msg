string label
float64 score  # Higher is nearer. It is no probability.
