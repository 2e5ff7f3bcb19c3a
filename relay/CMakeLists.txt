find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(CURL 7.84 REQUIRED)
find_package(Iconv REQUIRED)
find_package(LibArchive REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_library(ROOKERY_fathom fathom REQUIRED)
find_library(ROOKERY_uchardet uchardet REQUIRED)

# Transport gains nothing from link-time optimisation, or from the highest level, but long builds.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

file(GLOB sources CONFIGURE_DEPENDS analysis/*.cpp client/*.cpp host/*.cpp http/*.cpp mcp/*.cpp
     models/*.cpp posix/*.cpp process/*.cpp serve/*.cpp store/*.cpp tutor/*.cpp)
# The users of Asio come first, so that a unity build compiles it once.
file(GLOB asio_users host/event_loop.cpp http/*.cpp process/child_process.cpp)
add_library(rookery_relay STATIC ${asio_users} ${sources})
target_include_directories(rookery_relay PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
# With recycling, each parked request would keep the large block in which its head was read.
target_compile_definitions(rookery_relay PRIVATE BOOST_ASIO_NO_DEPRECATED BOOST_PROCESS_USE_STD_FS
                           BOOST_ASIO_DISABLE_SMALL_BLOCK_RECYCLING)
target_link_libraries(rookery_relay
  PUBLIC rookery_coach rookery_arena Threads::Threads
  PRIVATE rookery_picture rookery_vision Boost::url CURL::libcurl OpenSSL::Crypto spdlog::spdlog
          SQLite::SQLite3 tomlplusplus::tomlplusplus "${ROOKERY_fathom}"
          Iconv::Iconv LibArchive::LibArchive "${ROOKERY_uchardet}")

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(rookery ${commands})
target_link_libraries(rookery PRIVATE rookery_relay CLI11::CLI11)
set_target_properties(rookery PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${ROOKERY_OUTPUT}")

# The page names every other file of the site by its content, except the panel and the report.
file(GLOB page CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/build/site/*.html")
rookery_generate(rookery_relay embedded.cpp tools/embed/site.ts relay/openapi.yaml ${page})
