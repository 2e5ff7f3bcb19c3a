#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace rookery {

/// Turns a text's bytes, which may arrive in pieces, into UTF-8 with no byte-order mark.
class Utf8Converter {
 public:
  /// `encoding` is any name that iconv knows. Without one, what is not UTF-8 is detected.
  explicit Utf8Converter(std::string encoding = "") : encoding_(std::move(encoding)) {}

  /// Fails only for an encoding that is unknown. Invalid bytes become U+FFFD.
  [[nodiscard]] Result<std::string> convert(std::string_view bytes, bool is_last);

 private:
  [[nodiscard]] Result<std::string> convert_lines(bool is_last);
  /// Returns how many bytes it has used.
  [[nodiscard]] Result<std::size_t> recode(std::string_view bytes, bool is_whole, std::string& out);

  std::string encoding_;
  std::shared_ptr<void> iconv_;
  std::string pending_;
  bool has_begun_ = false;
  bool converts_by_line_ = false;
  bool has_output_ = false;
};

/// A whole text, with "\n" for every line end.
[[nodiscard]] std::string to_utf8(std::string_view bytes);

}  // namespace rookery
