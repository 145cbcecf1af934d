"""Reads a Gazebo world, in SDFormat, for the things that stand in it."""
