"""The two ways in which `sayfly fly` takes its orders."""
