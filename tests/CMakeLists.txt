find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(rookery-tests ${sources})
target_include_directories(rookery-tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(rookery-tests PRIVATE rookery_toolbox GTest::gmock_main)
target_compile_options(rookery-tests PRIVATE -O0) # The engine is optimised; the tests need only compile fast.
gtest_discover_tests(rookery-tests DISCOVERY_MODE PRE_TEST)

# Each folder, whole, with nothing but what it declares.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  get_directory_property(modules DIRECTORY "${PROJECT_SOURCE_DIR}/engine" BUILDSYSTEM_TARGETS)
  list(FILTER modules EXCLUDE REGEX "_generated$")
  foreach(module ${modules})
    add_executable(${module}_alone support/empty_main.cpp)
    target_link_libraries(${module}_alone PRIVATE ${module})
    target_link_options(${module}_alone PRIVATE
      "LINKER:--whole-archive,$<TARGET_FILE:${module}>,--no-whole-archive")
  endforeach()
endif()
