# Defines rookery_libraries, the third-party code that the core uses.
add_library(rookery_libraries INTERFACE)
add_library(rookery_stb INTERFACE)
add_library(rookery_codecs INTERFACE)

if(EMSCRIPTEN)
  # The host's include folder also holds the host's C library, which would shadow Emscripten's.
  # So each header-only library is linked into a folder of its own.
  set(headers "${PROJECT_BINARY_DIR}/include")
  file(MAKE_DIRECTORY "${headers}")
  foreach(header fmt/core.h nlohmann/json.hpp stb/stb_image.h tl/expected.hpp)
    get_filename_component(library "${header}" DIRECTORY)
    find_path(ROOKERY_${library}_INCLUDE "${header}" REQUIRED NO_CMAKE_FIND_ROOT_PATH
              PATHS /usr/local/include /usr/include /opt/homebrew/include)
    file(CREATE_LINK "${ROOKERY_${library}_INCLUDE}/${library}" "${headers}/${library}" SYMBOLIC)
  endforeach()
  target_include_directories(rookery_libraries SYSTEM INTERFACE "${headers}")
  # These keep streams, locales and the widest numbers out of the download.
  target_compile_definitions(rookery_libraries INTERFACE  JSON_NO_IO FMT_USE_INT128=0
                             FMT_USE_LONG_DOUBLE=0 FMT_REDUCE_INT_INSTANTIATIONS=1
                             "FMT_STATIC_THOUSANDS_SEPARATOR=','")
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(tl-expected REQUIRED)
  target_link_libraries(rookery_libraries INTERFACE fmt::fmt nlohmann_json::nlohmann_json tl::expected)

  find_path(ROOKERY_stb_INCLUDE stb/stb_image.h REQUIRED)
  target_include_directories(rookery_stb SYSTEM INTERFACE "${ROOKERY_stb_INCLUDE}")
  find_package(JPEG REQUIRED)
  find_package(PNG REQUIRED)
  find_library(ROOKERY_webp webp REQUIRED)
  find_path(ROOKERY_webp_INCLUDE webp/decode.h REQUIRED)
  target_include_directories(rookery_codecs SYSTEM INTERFACE "${ROOKERY_webp_INCLUDE}")
  target_link_libraries(rookery_codecs INTERFACE JPEG::JPEG PNG::PNG "${ROOKERY_webp}")
  find_package(ZLIB REQUIRED)
  add_library(rookery_zlib ALIAS ZLIB::ZLIB)
endif()
