<?xml version="1.0" encoding="UTF-8"?>
<!-- Fast DDS 3 on a lossy link: a writer asks after what is unacknowledged every 50 ms, not every 3 s. -->
<profiles xmlns="http://www.eprosima.com">
  <data_writer profile_name="sayfly_radio" is_default_profile="true">
    <times><heartbeat_period><sec>0</sec><nanosec>50000000</nanosec></heartbeat_period></times>
    <historyMemoryPolicy>PREALLOCATED_WITH_REALLOC</historyMemoryPolicy>
  </data_writer>
</profiles>
