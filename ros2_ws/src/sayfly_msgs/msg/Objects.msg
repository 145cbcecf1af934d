# Objects to add or move. Those that are not mentioned stay as they are.
std_msgs/Header header  # Its frame is the odometry's, or empty.
Object[] objects
string[] removed  # By id.
