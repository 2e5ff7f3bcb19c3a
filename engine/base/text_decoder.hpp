#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rookery {

/// Turns a text file's bytes, arriving in pieces of any size, into valid UTF-8 with "\n" line
/// ends. It reads UTF-8, UTF-16 and UTF-32 with or without a byte-order mark. A byte that is not
/// valid UTF-8 is read as Windows-1252, so files joined from several sources come out right too.
class TextDecoder {
 public:
  void decode(std::string_view bytes, std::string& out);
  void finish(std::string& out);

  [[nodiscard]] static std::string decode_all(std::string_view bytes);

 private:
  struct Encoding {
    std::size_t unit_bytes;
    bool big_endian;
  };

  static Encoding detect(std::string_view head);
  void drain(bool at_end, std::string& out);
  std::size_t decode_narrow(std::string_view bytes, bool at_end, std::string& out);
  std::size_t decode_wide(std::string_view bytes, bool at_end, std::string& out);
  void put(char32_t code_point, std::string& out);

  std::optional<Encoding> encoding_;
  std::string pending_;
  bool after_carriage_return_ = false;
  bool at_start_ = true;
};

}  // namespace rookery
