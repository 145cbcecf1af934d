"""Scoring and tuning the recogniser."""
