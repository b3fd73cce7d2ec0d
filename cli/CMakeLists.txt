inarow_require(CLI11 libcli11-dev)
inarow_require(fmt libfmt-dev)
find_package(Threads REQUIRED)

add_executable(inarow_command
  computer_seats.cpp
  descriptor.cpp
  draft.cpp
  input_file.cpp
  judge.cpp
  main.cpp
  open_file.cpp
  options.cpp
  output.cpp
  parallel.cpp
  play.cpp
  report.cpp
  saved_game.cpp
  solve.cpp)
# fmt's headers alone, because one more shared library would lengthen every start.
target_link_libraries(inarow_command PRIVATE inarow::readers CLI11::CLI11 fmt::fmt-header-only
  Threads::Threads)
target_compile_definitions(inarow_command PRIVATE INAROW_VERSION="${PROJECT_VERSION}")
set_target_properties(inarow_command PROPERTIES
  OUTPUT_NAME inarow
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  INSTALL_RPATH_USE_LINK_PATH ON)
