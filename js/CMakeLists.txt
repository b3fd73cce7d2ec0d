add_executable(core bindings.cpp)
target_link_libraries(core PRIVATE inarow::inarow)
set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/dist)

# One ES module with the code inside it, ready as soon as it is imported. The "web" environment asks
# for nothing that Node 20 or a worker lacks.
target_link_options(core PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sSINGLE_FILE
  -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sINCOMING_MODULE_JS_API=onRuntimeInitialized)
target_link_options(core PRIVATE "SHELL:--js-library ${CMAKE_CURRENT_SOURCE_DIR}/imports.js")
set_target_properties(core PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
# The solver recurses once for each move of a game.
target_link_options(core PRIVATE -sTOTAL_STACK=1048576)
# Later versions need neither setting, and from 4.0.4 they refuse the second.
if(EMSCRIPTEN_VERSION VERSION_LESS 4)
  target_link_options(core PRIVATE -sWASM_BIGINT -sUSE_ES6_IMPORT_META=0)
endif()

# conda-forge's Emscripten 4.0.9 comes with a wasm-opt too old for it, which -O1 does not call.
include(CheckLinkerFlag)
check_linker_flag(CXX -O3 INAROW_WASM_OPT_WORKS)
if(NOT INAROW_WASM_OPT_WORKS)
  message(WARNING "Emscripten ${EMSCRIPTEN_VERSION} cannot link at -O3, perhaps for want of a "
    "matching Binaryen. Linking at -O1, which makes a larger module.")
  target_link_options(core PRIVATE -O1)
endif()
