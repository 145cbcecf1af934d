"""Train the reader: the heads that find the parts of a text, and the space of its orders."""
