"""What `sayfly bench --all` adds."""
