"""Text to clauses and quantities, by rule. Needs no encoder."""
