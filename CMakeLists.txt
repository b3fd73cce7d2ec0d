cmake_minimum_required(VERSION 3.25)

# The version stands in the one file that cannot read it from another.
file(READ ${CMAKE_CURRENT_SOURCE_DIR}/js/package.json package_json)
string(JSON version GET "${package_json}" version)
project(inarow VERSION ${version} LANGUAGES CXX)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS js/package.json)

option(INAROW_COMMAND "Build the inarow command" ${PROJECT_IS_TOP_LEVEL})
option(INAROW_READERS "Build inarow::readers, which needs simdjson" ${INAROW_COMMAND})
option(INAROW_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(INAROW_TESTS "Build the tests" OFF)
option(INAROW_BENCH "Build the benchmark" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  # GCC 12 sees overlaps that do not exist in sums of strings.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # Its older libc++ declares std::rotr with the wrong sign.
  add_compile_options($<$<BOOL:${EMSCRIPTEN}>:-Wno-sign-conversion>)
endif()

include(GNUInstallDirs)
include(cmake/require.cmake)

add_library(inarow STATIC
  src/formats/draft.cpp
  src/formats/input.cpp
  src/formats/notation.cpp
  src/formats/number.cpp
  src/formats/printable.cpp
  src/formats/record.cpp
  src/game/batch.cpp
  src/game/block.cpp
  src/game/free_cells.cpp
  src/game/game.cpp
  src/game/hash.cpp
  src/game/rules.cpp
  src/game/sparse_board.cpp
  src/search/arena.cpp
  src/search/focus.cpp
  src/search/player.cpp
  src/search/prover.cpp
  src/search/solver.cpp
  src/search/survey.cpp
  src/search/tactics.cpp
  src/search/tree_search.cpp
  src/text/draw.cpp
  src/text/text.cpp)
add_library(inarow::inarow ALIAS inarow)
target_compile_features(inarow PUBLIC cxx_std_20)
target_include_directories(inarow PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(inarow PROPERTIES POSITION_INDEPENDENT_CODE ON)
# Otherwise position-independent code may not inline its own functions.
target_compile_options(inarow PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

if(INAROW_READERS OR INAROW_COMMAND)
  inarow_require(simdjson libsimdjson-dev)
  add_library(inarow_readers STATIC
    src/formats/json.cpp
    src/formats/read.cpp
    src/formats/row.cpp
    src/formats/table.cpp)
  add_library(inarow::readers ALIAS inarow_readers)
  target_link_libraries(inarow_readers PUBLIC inarow PRIVATE simdjson::simdjson)
  set_target_properties(inarow_readers PROPERTIES EXPORT_NAME readers POSITION_INDEPENDENT_CODE ON)
endif()

if(INAROW_COMMAND)
  add_subdirectory(cli)
endif()
if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(python)
endif()
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(js)
endif()
if(INAROW_INSTALL)
  include(cmake/install.cmake)
endif()
if(INAROW_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(INAROW_BENCH)
  add_subdirectory(bench)
endif()
