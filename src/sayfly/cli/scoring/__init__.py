"""One file for each kind of `sayfly eval`."""
