"""Flight logs, read back."""
