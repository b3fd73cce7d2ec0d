# Only the command uses this part. It is not installed, so it is never a shared library.
set(BUILD_SHARED_LIBS OFF)
inarow_add_part(check USES inarow::game SOURCES
  cut_down.cpp
  large_games.cpp
  quiet_games.cpp
  script.cpp
  test_set.cpp
  won_games.cpp)
target_include_directories(inarow_check INTERFACE ${PROJECT_SOURCE_DIR}/src)
