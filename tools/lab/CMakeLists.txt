find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rookery-lab ${sources})
target_link_libraries(rookery-lab PRIVATE rookery_relay CLI11::CLI11)
set_target_properties(rookery-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${ROOKERY_OUTPUT}")
