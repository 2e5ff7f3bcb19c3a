find_package(Eigen3 3.4 REQUIRED NO_MODULE)

file(GLOB sources CONFIGURE_DEPENDS *.cpp human/*.cpp net/*.cpp puzzles/*.cpp)
file(GLOB vision CONFIGURE_DEPENDS vision/*.cpp)
add_executable(rookery-lab ${sources} ${vision})
target_include_directories(rookery-lab PRIVATE .)
target_link_libraries(rookery-lab PRIVATE rookery_relay rookery_picture rookery_vision rookery_zlib
                                          rookery_cli11 Eigen3::Eigen)
set_target_properties(rookery-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${ROOKERY_OUTPUT}"
                                             UNITY_BUILD OFF)

# The lab runs where it is built, and the trainers are several times faster for knowing that.
set_target_properties(rookery-lab PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
set_source_files_properties(net/backpropagation.cpp net/model.cpp net/train.cpp
                            human/policy_model.cpp ${vision}
                            PROPERTIES COMPILE_OPTIONS "-march=native;-ffast-math")

# The tuner has a search of its own, in which the tunable numbers are variables.
file(GLOB tuning CONFIGURE_DEPENDS tune/*.cpp)
get_target_property(search rookery_search SOURCES)
list(FILTER search EXCLUDE REGEX "/(uci_.*|bench|identity)[.]cpp")
add_executable(rookery-tune ${tuning} ${search})
target_include_directories(rookery-tune PRIVATE .)
target_compile_definitions(rookery-tune PRIVATE ROOKERY_TUNING)
target_link_libraries(rookery-tune PRIVATE rookery_notation rookery_cli11)
set_target_properties(rookery-tune PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${ROOKERY_OUTPUT}")
