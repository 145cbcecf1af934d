# Bare ground.
objects: []
