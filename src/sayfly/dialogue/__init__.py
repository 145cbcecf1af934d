"""Joins language to flight: questions, follow-ups and replies."""
