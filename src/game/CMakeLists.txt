inarow_add_part(game SOURCES
  batch.cpp
  block.cpp
  free_cells.cpp
  game.cpp
  hash.cpp
  long_line_board.cpp
  rules.cpp
  sparse_board.cpp)
