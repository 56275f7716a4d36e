# Each example is a whole program. The tests run it in a copy of this folder.
file(GLOB examples CONFIGURE_DEPENDS *.cpp)
file(COPY mazes DESTINATION .)
foreach(source IN LISTS examples)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE mazeway::io)
  add_test(NAME example.${name} COMMAND example_${name})
endforeach()
