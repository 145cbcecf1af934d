# Named in CMAKE_TOOLCHAIN_FILE, this builds the ROS messages in two thirds of the time.
# Each library is compiled as one file, but for the two whose files clash with one another.
if(CMAKE_PROJECT_NAME STREQUAL "sayfly_msgs")
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  cmake_language(DEFER CALL set_target_properties
    sayfly_msgs__rosidl_generator_c sayfly_msgs__rosidl_typesupport_introspection_cpp
    PROPERTIES UNITY_BUILD OFF)
endif()
