"""One back end a file."""
