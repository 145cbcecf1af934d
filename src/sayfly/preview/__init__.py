"""Flying an order in simulated time, with no ROS, to show what it would do."""
