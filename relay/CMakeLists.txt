# Transport gains nothing from link-time optimisation, or from the highest level, but long builds.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

file(GLOB sources CONFIGURE_DEPENDS analysis/*.cpp client/*.cpp host/*.cpp http/*.cpp mcp/*.cpp
     models/*.cpp process/*.cpp serve/*.cpp store/*.cpp tutor/*.cpp)
# The users of Asio come first, so that a unity build compiles it once.
file(GLOB asio_users host/event_loop.cpp http/*.cpp)
if(WIN32)
  file(GLOB system CONFIGURE_DEPENDS system/windows/*.cpp)
else()
  file(GLOB system CONFIGURE_DEPENDS system/posix/*.cpp)
endif()
if(ROOKERY_SYZYGY)
  list(APPEND sources analysis/fathom/linked.cpp)
else()
  list(APPEND sources analysis/fathom/absent.cpp)
endif()
add_library(rookery_relay STATIC ${system} ${asio_users} ${sources})
target_include_directories(rookery_relay PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
# With recycling, each parked request would keep the large block in which its head was read.
target_compile_definitions(rookery_relay PRIVATE BOOST_ASIO_NO_DEPRECATED BOOST_PROCESS_USE_STD_FS
                           BOOST_DLL_USE_STD_FS BOOST_ASIO_DISABLE_SMALL_BLOCK_RECYCLING)
target_link_libraries(rookery_relay PUBLIC rookery_coach rookery_arena
                                    PRIVATE rookery_picture rookery_vision rookery_relay_libraries)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(rookery ${commands})
target_link_libraries(rookery PRIVATE rookery_relay rookery_cli11)
if(WIN32)
  target_sources(rookery PRIVATE system/windows/rookery.rc)
endif()
set_target_properties(rookery PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${ROOKERY_OUTPUT}")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Where an archive has its libraries. Only the older kind of path serves their libraries too.
  set_target_properties(rookery PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/rookery")
  target_link_options(rookery PRIVATE LINKER:--disable-new-dtags)
endif()

# The page names every other file of the site by its content, except the panel and the report.
file(GLOB page CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/build/site/*.html")
rookery_generate(rookery_relay embedded.cpp tools/embed/site.ts relay/openapi.yaml ${page})
