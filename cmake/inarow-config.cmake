include(${CMAKE_CURRENT_LIST_DIR}/inarow-targets.cmake)

# Only inarow::readers needs simdjson, so its absence must not stop other users.
find_package(simdjson CONFIG QUIET)
if(simdjson_FOUND)
  include(${CMAKE_CURRENT_LIST_DIR}/inarow-readers.cmake OPTIONAL)
endif()

foreach(inarow_component IN LISTS inarow_FIND_COMPONENTS)
  if(TARGET inarow::${inarow_component})
    set(inarow_${inarow_component}_FOUND TRUE)
    continue()
  endif()
  set(inarow_${inarow_component}_FOUND FALSE)
  if(NOT inarow_FIND_REQUIRED_${inarow_component})
    continue()
  endif()
  set(inarow_FOUND FALSE)
  if(inarow_component STREQUAL "readers")
    set(inarow_NOT_FOUND_MESSAGE
      "inarow::readers needs simdjson (libsimdjson-dev) and an inarow built with INAROW_READERS.")
  else()
    string(CONCAT inarow_NOT_FOUND_MESSAGE "There is no component \"${inarow_component}\". "
      "The components are game, text, formats, search, inarow and readers.")
  endif()
endforeach()
