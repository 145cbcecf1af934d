"""The console: a page in the browser, and its server. It knows no ROS."""
