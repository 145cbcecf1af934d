"""Reading and writing files: where they are, their text, YAML and tables."""
