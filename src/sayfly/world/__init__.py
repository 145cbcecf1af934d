"""What stands around the drone: objects, places and home."""
