"""Which nodes make a drone, and what they need before they can start."""
