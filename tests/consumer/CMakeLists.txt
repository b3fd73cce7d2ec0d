# Builds the README's C++ example as a user's project would, by either way of finding inarow.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(BY STREQUAL "add_subdirectory")
  add_subdirectory(../.. inarow)
else()
  find_package(inarow CONFIG REQUIRED COMPONENTS readers)
  add_executable(reader reader.cpp)
  target_link_libraries(reader PRIVATE inarow::readers)
endif()

file(READ ../../README.md readme)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${readme}")
file(WRITE ${PROJECT_BINARY_DIR}/example.cpp "${CMAKE_MATCH_1}")
add_executable(example ${PROJECT_BINARY_DIR}/example.cpp)
target_link_libraries(example PRIVATE inarow::inarow)
