inarow_require(CLI11 libcli11-dev)
inarow_require(fmt libfmt-dev)
find_package(Threads REQUIRED)

file(READ check/adapter.py python_adapter)
file(READ check/adapter.js javascript_adapter)
configure_file(check/adapters.hpp.in adapters.hpp @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS check/adapter.py check/adapter.js)

add_executable(inarow_command
  check.cpp
  check/diagnosis.cpp
  check/entry.cpp
  check/examination.cpp
  check/game_text.cpp
  check/growth.cpp
  check/json_report.cpp
  check/keeper.cpp
  check/process.cpp
  check/process_tree.cpp
  check/program.cpp
  check/runner.cpp
  check/text_report.cpp
  check/wording.cpp
  computer_seats.cpp
  descriptor.cpp
  draft.cpp
  generate.cpp
  input_file.cpp
  judge.cpp
  main.cpp
  open_file.cpp
  output.cpp
  parallel.cpp
  play.cpp
  report.cpp
  saved_game.cpp
  solve.cpp)
# fmt's headers alone, because one more shared library would lengthen every start.
target_link_libraries(inarow_command PRIVATE
  inarow::check inarow::readers CLI11::CLI11 fmt::fmt-header-only simdjson::simdjson Threads::Threads)
target_include_directories(inarow_command PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(inarow_command PRIVATE INAROW_VERSION="${PROJECT_VERSION}")
set_target_properties(inarow_command PROPERTIES
  OUTPUT_NAME inarow
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  INSTALL_RPATH_USE_LINK_PATH ON)
