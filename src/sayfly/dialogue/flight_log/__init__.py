"""The flight log, as it is written. docs/flight-log.md gives its format."""
