include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/mazeway)
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})

function(mazeway_install part pc_name pc_requires)
  install(TARGETS mazeway_${part} EXPORT mazeway-${part}
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT mazeway-${part} NAMESPACE mazeway:: DESTINATION ${package_dir})
  configure_file(cmake/mazeway.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

mazeway_install(core mazeway-core "tbb")
if(TARGET mazeway_io)
  mazeway_install(io mazeway "mazeway-core fmt icu-uc lept libdeflate libjpeg libpng yaml-cpp zlib")
endif()

write_basic_package_version_file(mazeway-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/mazeway-config.cmake cmake/io_packages.cmake
  ${PROJECT_BINARY_DIR}/mazeway-config-version.cmake DESTINATION ${package_dir})
install(DIRECTORY include/mazeway TYPE INCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(MAZEWAY_CLI)
  install(TARGETS mazeway)
  install(FILES docs/mazeway.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Mazeway authors")
  set(CPACK_PACKAGE_DESCRIPTION
    "A command and a C++ library for backtracking paths and shortest routes in mazes and maps.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # The command needs none of these; a program that links the static libraries does.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libtbb-dev, libfmt-dev, libicu-dev, libleptonica-dev, \
libdeflate-dev, libjpeg-dev, libpng-dev, libyaml-cpp-dev, pkg-config")
  include(CPack)
endif()
