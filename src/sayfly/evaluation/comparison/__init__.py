"""Encoders side by side on patterns, geometry, knowledge and drone commands."""
