set(threads)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  set(threads Threads::Threads)
endif()

inarow_add_part(search USES inarow::game ${threads} SOURCES
  arena.cpp
  attack.cpp
  crew.cpp
  defence.cpp
  duel.cpp
  evaluation.cpp
  focus.cpp
  player.cpp
  position.cpp
  solver.cpp
  tactics.cpp
  tree_search.cpp)
