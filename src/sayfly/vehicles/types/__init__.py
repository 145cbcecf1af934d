"""The built-in vehicles. Each file here lists its own in `VEHICLES`, and that registers them."""
