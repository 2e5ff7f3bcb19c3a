#include "study/record_splitter.hpp"

#include <utility>

#include "base/text.hpp"

namespace rookery {

std::vector<RecordSplitter::Piece> RecordSplitter::feed(std::string_view text) {
  std::vector<Piece> pieces;
  for (const char c : text) {
    line_ += std::size_t(c == '\n');
    if (is_in_string_) {
      if (is_in_record_) piece_.json += c;
      is_in_string_ = (c != '"' || is_escaped_) && c != '\n';
      is_escaped_ = c == '\\' && !is_escaped_;
    } else if (!is_space(c)) {
      take(c, pieces);
    }
  }
  return pieces;
}

void RecordSplitter::take(char c, std::vector<Piece>& pieces) {
  is_in_string_ = c == '"';
  if (c == '[' && depth_ == 1 && list_depth_ == 0 && piece_.json.ends_with("\"records\":")) {
    pieces.push_back({piece_.line, std::exchange(piece_.json, "") + "[]}", true});
    is_in_record_ = false;
    list_depth_ = ++depth_;
    return;
  }
  if (c == '[' && depth_ == 0) list_depth_ = 1;
  if (c == '{' && depth_ == list_depth_) {
    is_in_record_ = true;
    piece_.line = line_;
  }
  if (is_in_record_) piece_.json += c;
  if (c == '{' || c == '[') ++depth_;
  if ((c != '}' && c != ']') || depth_ == 0) return;
  if (--depth_ == list_depth_ && is_in_record_) {
    pieces.push_back(std::exchange(piece_, {}));
    is_in_record_ = false;
  }
  if (depth_ == 0) list_depth_ = 0;
}

}  // namespace rookery
