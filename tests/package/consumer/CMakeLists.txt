# Someone else's project. With MAZEWAY_GIT it fetches Mazeway, and else it finds an installed one.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(MAZEWAY_GIT)
  include(FetchContent)
  FetchContent_Declare(mazeway GIT_REPOSITORY ${MAZEWAY_GIT} GIT_TAG ${MAZEWAY_COMMIT})
  FetchContent_MakeAvailable(mazeway)
else()
  find_package(mazeway 0.1 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE mazeway::core)

if(TARGET mazeway::io)
  add_executable(solver solver.cpp)
  target_link_libraries(solver PRIVATE mazeway::io)
endif()
