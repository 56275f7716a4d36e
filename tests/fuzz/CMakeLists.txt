# The target `fuzz` runs each fuzzer in turn, starting from the example mazes.
set(MAZEWAY_FUZZ_SECONDS 600 CACHE STRING "How long each fuzzer runs")

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  mazeway_target(${name})
  target_include_directories(${name} PRIVATE ..)
  target_link_libraries(${name} PRIVATE mazeway::io -fsanitize=fuzzer)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}_inputs)
  list(APPEND runs COMMAND ${name} -max_total_time=${MAZEWAY_FUZZ_SECONDS} -max_len=4096
    ${name}_inputs ${PROJECT_SOURCE_DIR}/examples/mazes)
endforeach()
target_sources(search_fuzz PRIVATE ../support/grids.cpp)
add_custom_target(fuzz ${runs} USES_TERMINAL)
