inarow_add_part(search USES inarow::game SOURCES
  arena.cpp
  focus.cpp
  player.cpp
  prover.cpp
  solver.cpp
  survey.cpp
  tactics.cpp
  tree_search.cpp)
