include(${CMAKE_CURRENT_LIST_DIR}/inarow-targets.cmake)

# Only inarow::readers needs simdjson, so its absence must not stop other users.
find_package(simdjson CONFIG QUIET)
if(simdjson_FOUND)
  include(${CMAKE_CURRENT_LIST_DIR}/inarow-readers.cmake OPTIONAL)
endif()
if(inarow_FIND_REQUIRED_readers AND NOT TARGET inarow::readers)
  set(inarow_FOUND FALSE)
  set(inarow_NOT_FOUND_MESSAGE
    "inarow::readers needs simdjson (libsimdjson-dev) and an inarow built with INAROW_READERS.")
endif()
