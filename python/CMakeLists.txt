cmake_minimum_required(VERSION 3.22)
project(mazeway_python LANGUAGES CXX)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
add_subdirectory(.. library EXCLUDE_FROM_ALL)

# The extension is the whole package, as mazeway/__init__.*.so.
mazeway_sources(sources src)
nanobind_add_module(module NB_STATIC NB_SUPPRESS_WARNINGS ${sources})
mazeway_target(module)
set_target_properties(module PROPERTIES OUTPUT_NAME __init__ LIBRARY_OUTPUT_DIRECTORY mazeway)
target_compile_definitions(module PRIVATE MAZEWAY_VERSION="${SKBUILD_PROJECT_VERSION}")
target_link_libraries(module PRIVATE mazeway::io)
target_link_options(module PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

nanobind_add_stub(stub MODULE mazeway OUTPUT stub/__init__.pyi MARKER_FILE stub/py.typed
  PYTHON_PATH ${CMAKE_CURRENT_BINARY_DIR} PATTERN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/stub.pattern
  DEPENDS module)

install(TARGETS module LIBRARY DESTINATION mazeway)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/stub/ DESTINATION mazeway)
