string action
string phrase  # The nearest example of that action.
float64 score  # Its cosine to what was said.
