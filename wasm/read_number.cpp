// The JSON parser reads fractions with strtod. The C library's computes in 128 bits, which is 5 KB
// of the download, and JavaScript has the same function already. CMakeLists.txt swaps the name.

#include <cstring>

#include <emscripten.h>

// clang-format off
EM_JS(double, rookery_read_number, (const char* text), { return Number(UTF8ToString(text)); })
// clang-format on

/// The parser has checked the text, and gives a number with nothing after it.
extern "C" double rookery_strtod(const char* text, char** end) {
  *end = const_cast<char*>(text) + std::strlen(text);
  return rookery_read_number(text);
}
