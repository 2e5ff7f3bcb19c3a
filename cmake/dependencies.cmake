# The third-party code, as one target for each of its users.
add_library(rookery_libraries INTERFACE)
add_library(rookery_zlib INTERFACE)
add_library(rookery_codecs INTERFACE)
add_library(rookery_relay_libraries INTERFACE)
add_library(rookery_cli11 INTERFACE)

# The host's include folder also holds the host's C library, which would shadow the target's.
# So each header-only library is linked into a folder of its own.
set(ROOKERY_HEADERS "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${ROOKERY_HEADERS}")
target_include_directories(rookery_libraries SYSTEM INTERFACE "${ROOKERY_HEADERS}")
function(rookery_link_headers)
  foreach(header ${ARGN})
    get_filename_component(library "${header}" DIRECTORY)
    find_path(ROOKERY_${library}_INCLUDE "${header}" REQUIRED NO_CMAKE_FIND_ROOT_PATH
              PATHS /usr/local/include /usr/include /opt/homebrew/include "${PROJECT_BINARY_DIR}/fetched")
    file(CREATE_LINK "${ROOKERY_${library}_INCLUDE}/${library}" "${ROOKERY_HEADERS}/${library}" SYMBOLIC)
  endforeach()
endfunction()

if(CMAKE_HOST_APPLE) # Homebrew has no stb.
  include(FetchContent)
  FetchContent_Declare(stb SOURCE_DIR "${PROJECT_BINARY_DIR}/fetched/stb"
    URL https://github.com/nothings/stb/archive/b42009b3b9d4ca35bc703f5310eedc74f584be58.tar.gz
    URL_HASH SHA256=13a99ad430e930907f5611325ec384168a958bf7610e63e60e2fd8e7b7379610)
  FetchContent_MakeAvailable(stb)
endif()
rookery_link_headers(stb/stb_image.h)

if(EMSCRIPTEN)
  include(cmake/wasm-libraries.cmake)
elseif(WIN32)
  include(cmake/windows-libraries.cmake)
else()
  include(cmake/system-libraries.cmake)
endif()
