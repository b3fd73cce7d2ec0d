find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NOMINSIZE NB_DOMAIN inarow NB_SUPPRESS_WARNINGS
  batch.cpp game.cpp module.cpp moves.cpp numbers.cpp records.cpp)
target_link_libraries(_core PRIVATE inarow::inarow)
target_compile_definitions(_core PRIVATE INAROW_VERSION="${PROJECT_VERSION}")

# Generated, so that signatures and docstrings stand once.
nanobind_add_stub(stub MODULE _core OUTPUT _core.pyi PYTHON_PATH $<TARGET_FILE_DIR:_core>
  DEPENDS _core stub.pattern PATTERN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/stub.pattern)

install(TARGETS _core LIBRARY DESTINATION inarow)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi DESTINATION inarow)
