inarow_require(GTest libgtest-dev)
include(GoogleTest)

add_executable(tests
  arena_test.cpp
  cases_test.cpp
  check_command_test.cpp
  consumer_test.cpp
  cut_down_test.cpp
  docs_test.cpp
  draw_test.cpp
  duel_test.cpp
  fuzz/read_fuzzer.cpp
  game_test.cpp
  generate_command_test.cpp
  ids_test.cpp
  inputs_test.cpp
  judge_command_test.cpp
  play_command_test.cpp
  player_test.cpp
  proof_test.cpp
  random_games_test.cpp
  read_test.cpp
  saved_game_test.cpp
  search_sweep_test.cpp
  solve_command_test.cpp
  solver_test.cpp
  streams_test.cpp
  support/process.cpp
  test_set_test.cpp)
target_link_libraries(tests PRIVATE
  inarow::check inarow::readers simdjson::simdjson GTest::gtest_main util)
target_compile_definitions(tests PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  SYSTEM_FAULTS="$<TARGET_FILE:system_faults>"
  COMMAND_FOLDER="${PROJECT_BINARY_DIR}")
add_library(system_faults MODULE support/system_faults.cpp)
target_compile_features(system_faults PRIVATE cxx_std_20)
# It is loaded ahead of any sanitizer.
target_compile_options(system_faults PRIVATE -fno-sanitize=all)
add_dependencies(tests inarow_command system_faults)

add_executable(allocation_test allocation_test.cpp)
target_link_libraries(allocation_test PRIVATE inarow::inarow GTest::gtest_main)

foreach(program tests allocation_test)
  gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endforeach()
