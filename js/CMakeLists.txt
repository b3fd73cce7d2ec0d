add_executable(core bindings.cpp)
target_link_libraries(core PRIVATE inarow::inarow)
set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/dist)

# One ES module with the code inside it, ready as soon as it is imported. The "web" environment asks
# for nothing that Node 20 or a worker lacks.
target_link_options(core PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
  -sSINGLE_FILE -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web -sFILESYSTEM=0 -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH -sEXPORTED_RUNTIME_METHODS=HEAPU8)
