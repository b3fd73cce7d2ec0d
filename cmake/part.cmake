# Adds inarow::NAME, one part of the library, which may call only the parts that it USES.
function(inarow_add_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "USES;SOURCES")
  set(target inarow_${name})
  add_library(${target} ${part_SOURCES})
  add_library(inarow::${name} ALIAS ${target})
  target_link_libraries(${target} PUBLIC ${part_USES})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name}
    POSITION_INDEPENDENT_CODE ON)
  if(BUILD_SHARED_LIBS)
    # No symbol is marked for export, and the headers inline details that any release may change.
    set_target_properties(${target} PROPERTIES
      CXX_VISIBILITY_PRESET default
      WINDOWS_EXPORT_ALL_SYMBOLS ON
      SOVERSION ${PROJECT_VERSION})
  endif()
  # Otherwise position-independent code may not inline its own functions.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

  # An archive may call anything until it is linked. So link all of it, with only what it uses.
  if(PROJECT_IS_TOP_LEVEL AND NOT SKBUILD AND NOT EMSCRIPTEN)
    file(CONFIGURE OUTPUT empty_main.cpp CONTENT "int main() {}\n")
    add_executable(${target}_alone empty_main.cpp $<TARGET_OBJECTS:${target}>)
    target_link_libraries(${target}_alone PRIVATE $<TARGET_PROPERTY:${target},LINK_LIBRARIES>)
  endif()
endfunction()
