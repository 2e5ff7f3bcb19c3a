# On Linux and macOS, the libraries are those that are installed.
if(APPLE)
  # Homebrew keeps these to themselves, since macOS has its own.
  foreach(prefix /opt/homebrew /usr/local)
    list(APPEND CMAKE_PREFIX_PATH ${prefix}/opt/libarchive ${prefix}/opt/sqlite ${prefix})
  endforeach()
  # Otherwise another program's framework may supply a different png.h or jpeglib.h.
  set(CMAKE_FIND_FRAMEWORK LAST)
endif()

function(rookery_link_library target name header)
  find_library(ROOKERY_${name} ${name} REQUIRED)
  find_path(ROOKERY_${name}_INCLUDE ${header} REQUIRED)
  target_include_directories(${target} SYSTEM INTERFACE "${ROOKERY_${name}_INCLUDE}")
  target_link_libraries(${target} INTERFACE "${ROOKERY_${name}}")
endfunction()

foreach(package CLI11 fmt Iconv JPEG LibArchive nlohmann_json OpenSSL PNG spdlog Threads tl-expected
                tomlplusplus ZLIB)
  find_package(${package} REQUIRED)
endforeach()
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(CURL 7.84 REQUIRED)
find_package(SQLite3 3.38 REQUIRED)

target_link_libraries(rookery_libraries INTERFACE fmt::fmt nlohmann_json::nlohmann_json tl::expected)
target_link_libraries(rookery_zlib INTERFACE ZLIB::ZLIB)
target_link_libraries(rookery_codecs INTERFACE JPEG::JPEG PNG::PNG)
rookery_link_library(rookery_codecs webp webp/decode.h)
target_link_libraries(rookery_cli11 INTERFACE CLI11::CLI11)
target_link_libraries(rookery_relay_libraries INTERFACE
  Boost::url CURL::libcurl Iconv::Iconv LibArchive::LibArchive OpenSSL::Crypto spdlog::spdlog
  SQLite::SQLite3 Threads::Threads tomlplusplus::tomlplusplus ${CMAKE_DL_LIBS})
rookery_link_library(rookery_relay_libraries uchardet uchardet/uchardet.h)

string(COMPARE EQUAL "${CMAKE_SYSTEM_NAME}" Linux has_fathom)
option(ROOKERY_SYZYGY "Read Syzygy tables, which needs Fathom" ${has_fathom})
if(ROOKERY_SYZYGY)
  rookery_link_library(rookery_relay_libraries fathom tbprobe.h)
endif()
