include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/inarow)

install(DIRECTORY include/inarow TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(TARGETS inarow ${parts} EXPORT inarow-targets)
install(EXPORT inarow-targets NAMESPACE inarow:: DESTINATION ${package_dir})
if(TARGET inarow_readers)
  install(TARGETS inarow_readers EXPORT inarow-readers)
  install(EXPORT inarow-readers NAMESPACE inarow:: DESTINATION ${package_dir})
endif()
if(TARGET inarow_command)
  install(TARGETS inarow_command)
endif()

write_basic_package_version_file(inarow-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/inarow-config.cmake ${PROJECT_BINARY_DIR}/inarow-config-version.cmake
  DESTINATION ${package_dir})
