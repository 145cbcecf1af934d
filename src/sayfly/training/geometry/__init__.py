"""Train an encoder for the three properties of a usable geometry."""
