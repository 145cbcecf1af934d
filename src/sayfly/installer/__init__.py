"""Fills a checkout's `.venv`, a group of packages at a time. It uses only the standard library."""
