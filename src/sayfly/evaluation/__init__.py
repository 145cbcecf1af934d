"""Offline work: scoring, benchmarks and training."""
