find_package(GTest REQUIRED)
include(GoogleTest)

mazeway_sources(sources support)
add_library(test_support STATIC ${sources})
mazeway_target(test_support)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE MAZEWAY_PROGRAM="$<TARGET_FILE:mazeway>"
  PUBLIC MAZEWAY_SOURCE="${PROJECT_SOURCE_DIR}" MAZEWAY_BUILD="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC
  mazeway::io GTest::gmock_main fmt::fmt nlohmann_json::nlohmann_json PNG::PNG
  PkgConfig::mazeway_system TBB::tbb)

# One program for each folder of src/.
foreach(folder grid backtrack generate route maze read write cli)
  mazeway_sources(sources ${folder})
  if(sources)
    add_executable(${folder}_tests ${sources})
    mazeway_target(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE test_support)
    # The time goes into compiling the tests, not running them.
    target_compile_options(${folder}_tests PRIVATE -O0)
    gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST)
  endif()
endforeach()
