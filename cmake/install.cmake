include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/inarow)

# Lets an installed target find the shared parts, also after the whole prefix has moved.
function(inarow_find_parts_from folder)
  if(NOT BUILD_SHARED_LIBS OR DEFINED CMAKE_INSTALL_RPATH)
    return()
  endif()
  file(RELATIVE_PATH way "${folder}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  set(origin $ORIGIN)
  if(APPLE)
    set(origin @loader_path)
  endif()
  set_target_properties(${ARGN} PROPERTIES
    INSTALL_RPATH ${origin}/${way}
    INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()

install(DIRECTORY include/inarow TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
inarow_find_parts_from(${CMAKE_INSTALL_FULL_LIBDIR} ${parts})
install(TARGETS inarow ${parts} EXPORT inarow-targets)
install(EXPORT inarow-targets NAMESPACE inarow:: DESTINATION ${package_dir})
if(TARGET inarow_readers)
  inarow_find_parts_from(${CMAKE_INSTALL_FULL_LIBDIR} inarow_readers)
  install(TARGETS inarow_readers EXPORT inarow-readers)
  install(EXPORT inarow-readers NAMESPACE inarow:: DESTINATION ${package_dir})
endif()
if(TARGET inarow_command)
  inarow_find_parts_from(${CMAKE_INSTALL_FULL_BINDIR} inarow_command)
  install(TARGETS inarow_command)
endif()

write_basic_package_version_file(inarow-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/inarow-config.cmake ${PROJECT_BINARY_DIR}/inarow-config-version.cmake
  DESTINATION ${package_dir})
