# Each *_bench.cpp is a program that times Mazeway beside its peers and prints a table.
find_package(Boost REQUIRED)
pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)

mazeway_sources(sources support)
add_library(bench_support STATIC ${sources})
mazeway_target(bench_support)
target_include_directories(bench_support PUBLIC .)
target_compile_definitions(bench_support PUBLIC MAZEWAY_PROGRAM="$<TARGET_FILE:mazeway>")
target_link_libraries(bench_support PUBLIC
  mazeway::io fmt::fmt Boost::boost PkgConfig::tcod PNG::PNG TBB::tbb)

file(GLOB benches CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS benches)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  mazeway_target(${name})
  target_link_libraries(${name} PRIVATE bench_support)
  list(APPEND runs COMMAND ${name})
endforeach()
add_custom_target(bench ${runs} DEPENDS mazeway USES_TERMINAL)
