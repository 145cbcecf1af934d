"""Text to plan. Knows no vehicle."""
