"""Plans that are stored under a name, one file each."""
