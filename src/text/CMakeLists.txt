inarow_add_part(text USES inarow::game SOURCES
  draw.cpp
  player_ids.cpp
  printable.cpp
  text.cpp)
