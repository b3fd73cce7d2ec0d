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
  # Clang takes other flags when it stands in for MSVC.
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  endif()
  # Older versions of libc++ declare std::rotr with the wrong sign.
  if(EMSCRIPTEN OR CMAKE_CXX_FLAGS MATCHES "-stdlib=libc")
    add_compile_options(-Wno-sign-conversion)
  endif()
endif()
# GCC 12 sees overlaps that do not exist in sums of strings, also under a parent project's -Wall.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
add_compile_options($<$<CXX_COMPILER_ID:MSVC>:/utf-8>)

# The wheel and the WebAssembly each ship one module, with the library inside it.
if(PROJECT_IS_TOP_LEVEL AND (SKBUILD OR EMSCRIPTEN))
  set(BUILD_SHARED_LIBS OFF)
endif()

include(GNUInstallDirs)
include(cmake/part.cmake)
include(cmake/require.cmake)

if(INAROW_READERS OR INAROW_COMMAND)
  inarow_require(simdjson libsimdjson-dev)
endif()

add_subdirectory(src/game)
add_subdirectory(src/text)
add_subdirectory(src/formats)
add_subdirectory(src/search)

# Every part that needs no other library.
set(parts inarow_game inarow_text inarow_formats inarow_search)
add_library(inarow INTERFACE)
add_library(inarow::inarow ALIAS inarow)
target_link_libraries(inarow INTERFACE ${parts})

if(INAROW_COMMAND)
  add_subdirectory(src/check)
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
