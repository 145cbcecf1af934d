"""Negation, clauses, analogies and relatedness, as distances in the space."""
