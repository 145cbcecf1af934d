"""Train the space in which phrases are matched."""
