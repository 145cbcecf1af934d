# How one order ended. Every order has exactly one.
string id
string outcome  # done, stopped, refused or failed.
string reason
string reply  # All that was said about the order.
Interpretation interpretation
float64 x
float64 y
float64 z
float64 yaw_deg
string drone  # Its call sign, where a dispatcher has passed this on.
