// The C library's snprintf is 3 KB of the first download. Only the JSON library and embind call it,
// and only to write numbers in hexadecimal, so this takes its place there.

#include <cstdarg>
#include <cstring>
#include <string>

#include <fmt/format.h>

extern "C" int snprintf(char* out, std::size_t room, const char* format, ...) {
  std::va_list numbers;
  va_start(numbers, format);
  std::string text;
  for (; *format != '\0'; ++format) {
    if (*format != '%') {
      text += *format;
      continue;
    }
    format = std::strpbrk(format, "xXp");
    text += fmt::format("{:04x}", va_arg(numbers, unsigned));
  }
  va_end(numbers);
  if (room > 0) out[text.copy(out, room - 1)] = '\0';
  return int(text.size());
}
