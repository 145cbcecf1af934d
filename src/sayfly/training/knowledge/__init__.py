"""Train an encoder so that an offset leads from a question to its answer."""
