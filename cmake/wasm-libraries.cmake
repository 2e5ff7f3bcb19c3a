rookery_link_headers(fmt/format.h nlohmann/json.hpp tl/expected.hpp)
# These keep streams, locales and the widest numbers out of the download.
target_compile_definitions(rookery_libraries INTERFACE JSON_NO_IO FMT_USE_INT128=0
                           FMT_USE_LONG_DOUBLE=0 FMT_REDUCE_INT_INSTANTIATIONS=1
                           "FMT_STATIC_THOUSANDS_SEPARATOR=','")
