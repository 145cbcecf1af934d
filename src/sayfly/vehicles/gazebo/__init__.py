"""A quadcopter in Gazebo."""
