# Finds a CMake package, or stops and names the Debian package that has it.
macro(inarow_require name debian_package)
  find_package(${name} CONFIG QUIET)
  if(NOT ${name}_FOUND)
    message(FATAL_ERROR
      "${name} was not found. On Debian and Ubuntu it is the package ${debian_package}. "
      "The library alone needs nothing: configure with -DINAROW_COMMAND=OFF -DINAROW_READERS=OFF.")
  endif()
endmacro()
