inarow_add_part(formats USES inarow::game SOURCES
  draft.cpp
  input.cpp
  notation.cpp
  number.cpp
  printable.cpp
  record.cpp
  write.cpp)

if(INAROW_READERS OR INAROW_COMMAND)
  inarow_add_part(readers USES inarow::formats SOURCES
    json.cpp
    read.cpp
    row.cpp
    table.cpp)
  target_link_libraries(inarow_readers PRIVATE simdjson::simdjson INTERFACE inarow::inarow)
endif()
