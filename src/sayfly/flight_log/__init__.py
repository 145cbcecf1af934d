"""Writing the log of a flight, and reading, plotting and exporting it."""
