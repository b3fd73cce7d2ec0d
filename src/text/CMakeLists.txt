inarow_add_part(text USES inarow::game SOURCES
  draw.cpp
  text.cpp)
