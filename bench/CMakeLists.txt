find_path(INAROW_BOOST_HEADERS boost/unordered/unordered_flat_map.hpp
  HINTS ${PROJECT_SOURCE_DIR}/build/boost/usr/include)
if(NOT INAROW_BOOST_HEADERS)
  message(FATAL_ERROR "The benchmark needs the headers of Boost 1.81 or later (libboost1.81-dev).")
endif()
inarow_require(CLI11 libcli11-dev)
inarow_require(fmt libfmt-dev)

add_library(bench_workloads STATIC workloads.cpp)
target_include_directories(bench_workloads SYSTEM PUBLIC ${INAROW_BOOST_HEADERS})
target_link_libraries(bench_workloads PUBLIC inarow::inarow fmt::fmt)

foreach(name command export match memory player referee solver tactics)
  add_executable(bench_${name} ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE bench_workloads)
endforeach()

target_link_libraries(bench_match PRIVATE inarow::readers CLI11::CLI11)
target_link_libraries(bench_tactics PRIVATE inarow::readers)
target_sources(bench_referee PRIVATE huge_pages.cpp)

add_executable(stock_judge stock_judge.cpp huge_pages.cpp)
target_compile_features(stock_judge PRIVATE cxx_std_20)
target_include_directories(stock_judge PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_include_directories(stock_judge SYSTEM PRIVATE ${INAROW_BOOST_HEADERS})
target_link_libraries(stock_judge PRIVATE simdjson::simdjson)
target_compile_definitions(bench_command PRIVATE
  INAROW_COMMAND="$<TARGET_FILE:inarow_command>"
  STOCK_JUDGE="$<TARGET_FILE:stock_judge>"
  SCRATCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/scratch")
