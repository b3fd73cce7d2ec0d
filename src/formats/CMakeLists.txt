inarow_add_part(formats USES inarow::text SOURCES
  draft.cpp
  header.cpp
  input.cpp
  json.cpp
  move_row.cpp
  names.cpp
  notation.cpp
  number.cpp
  preamble.cpp
  prose.cpp
  read.cpp
  record.cpp
  row.cpp
  signs.cpp
  table.cpp
  values.cpp
  write.cpp)

if(INAROW_READERS OR INAROW_COMMAND)
  inarow_add_part(readers USES inarow::formats SOURCES simdjson.cpp)
  target_link_libraries(inarow_readers PRIVATE simdjson::simdjson INTERFACE inarow::inarow)
endif()
