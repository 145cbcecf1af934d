"""The built-in actions. Each file here lists its own in `ACTIONS`, and that registers them."""
