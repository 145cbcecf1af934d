# Builds ROS messages for rclpy alone, in a fraction of the time. CMake reads it after project().
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Each library is compiled as one file, but for the one whose files clash with one another.
cmake_language(DEFER CALL set_target_properties
  ${PROJECT_NAME}__rosidl_generator_c PROPERTIES UNITY_BUILD OFF)

# The generators for C++ are over half of the work.
foreach(generator generator_cpp typesupport_cpp typesupport_fastrtps_cpp typesupport_introspection_cpp)
  list(APPEND unwanted "^rosidl_${generator}:")
endforeach()
list(JOIN unwanted "|" unwanted)
find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
list(FILTER AMENT_EXTENSIONS_rosidl_generate_idl_interfaces EXCLUDE REGEX "${unwanted}")
