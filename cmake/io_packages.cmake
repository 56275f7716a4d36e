# Finds the libraries that mazeway::io links, for the build and for the installed package alike.
# It lists those that it cannot find in mazeway_missing.

find_package(fmt QUIET)
find_package(ICU QUIET COMPONENTS uc)
find_package(PNG QUIET)
find_package(ZLIB QUIET)
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(mazeway_system QUIET IMPORTED_TARGET lept libjpeg libdeflate yaml-cpp)
endif()

set(mazeway_missing)
foreach(mazeway_package fmt ICU PNG ZLIB PkgConfig)
  if(NOT ${mazeway_package}_FOUND)
    list(APPEND mazeway_missing ${mazeway_package})
  endif()
endforeach()
if(NOT mazeway_system_FOUND)
  list(APPEND mazeway_missing "Leptonica, libjpeg, libdeflate or yaml-cpp")
endif()
