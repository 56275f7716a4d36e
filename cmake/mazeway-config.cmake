# find_package(mazeway) gives mazeway::core, and mazeway::io if the libraries that it links are
# there. Name COMPONENTS io to insist on that, or COMPONENTS core to skip the search for them.

include(CMakeFindDependencyMacro)
find_dependency(TBB)
include(${CMAKE_CURRENT_LIST_DIR}/mazeway-core.cmake)
set(mazeway_core_FOUND TRUE)

set(mazeway_missing "its own files")
if(NOT mazeway_FIND_COMPONENTS STREQUAL "core" AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/mazeway-io.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/io_packages.cmake)
  if(NOT mazeway_missing)
    include(${CMAKE_CURRENT_LIST_DIR}/mazeway-io.cmake)
    set(mazeway_io_FOUND TRUE)
  endif()
endif()

foreach(mazeway_component IN LISTS mazeway_FIND_COMPONENTS)
  if(mazeway_FIND_REQUIRED_${mazeway_component} AND NOT mazeway_${mazeway_component}_FOUND)
    set(mazeway_FOUND FALSE)
    set(mazeway_NOT_FOUND_MESSAGE "mazeway::${mazeway_component} lacks ${mazeway_missing}")
  endif()
endforeach()
