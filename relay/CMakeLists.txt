find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

add_library(rookery_process STATIC process/child_process.cpp process/uci_client.cpp)
target_include_directories(rookery_process PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(rookery_process PUBLIC rookery_search Threads::Threads)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(rookery ${cli_sources})
target_include_directories(rookery PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(rookery PRIVATE rookery_toolbox CLI11::CLI11 Threads::Threads)
set_target_properties(rookery PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${ROOKERY_OUTPUT}")
