# The C libraries are conda-forge's DLLs. The C++ ones are the host's, used as headers alone.
rookery_link_headers(boost/url.hpp CLI/CLI.hpp fmt/format.h nlohmann/json.hpp spdlog/spdlog.h
                     tl/expected.hpp toml++/toml.h)
set(prefix "$ENV{ROOKERY_WINDOWS_LIBRARIES}/Library")
target_include_directories(rookery_libraries SYSTEM INTERFACE "${prefix}/include")
target_compile_definitions(rookery_libraries INTERFACE FMT_HEADER_ONLY _WIN32_WINNT=0x0A00
                           WIN32_LEAN_AND_MEAN NOGDI)

function(rookery_link_dlls target)
  foreach(name ${ARGN})
    target_link_libraries(${target} INTERFACE "${prefix}/lib/${name}.lib")
  endforeach()
endfunction()

rookery_link_dlls(rookery_zlib zlib)
rookery_link_dlls(rookery_codecs jpeg libpng16 libwebp)
rookery_link_dlls(rookery_relay_libraries archive iconv icuin libcrypto libcurl sqlite3)

file(CONFIGURE OUTPUT boost_url.cpp CONTENT "#include <boost/url/src.hpp>\n")
add_library(rookery_boost_url STATIC "${PROJECT_BINARY_DIR}/boost_url.cpp")
target_link_libraries(rookery_boost_url PRIVATE rookery_libraries)
target_link_libraries(rookery_relay_libraries INTERFACE rookery_boost_url mswsock ws2_32)
