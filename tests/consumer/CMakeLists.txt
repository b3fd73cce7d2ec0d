# A user's project, with the README's C++ example, by either way of finding inarow.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(BY STREQUAL "add_subdirectory")
  add_subdirectory(../.. inarow)
else()
  find_package(inarow CONFIG REQUIRED COMPONENTS ${COMPONENTS})
endif()

add_executable(referee referee.cpp)
target_link_libraries(referee PRIVATE inarow::game)

add_executable(every_part every_part.cpp)
target_link_libraries(every_part PRIVATE inarow::inarow)

if(TARGET inarow::readers)
  add_executable(reader reader.cpp)
  target_link_libraries(reader PRIVATE inarow::readers)
endif()

file(READ ../../README.md readme)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${readme}")
file(WRITE ${PROJECT_BINARY_DIR}/example.cpp "${CMAKE_MATCH_1}")
add_executable(example ${PROJECT_BINARY_DIR}/example.cpp)
target_link_libraries(example PRIVATE inarow::inarow)
