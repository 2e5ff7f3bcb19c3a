#pragma once

#include <functional>
#include <string>

#include "host/files.hpp"

/// Reads users' text files, in any encoding, compressed or not.
namespace rookery {

struct TextSource {
  /// "-" is standard input.
  Path path;
  /// Empty to have it detected.
  std::string encoding;
  /// Which files of an archive are read, as extensions separated by spaces.
  std::string_view extensions = ".pgn .txt";
};

struct TextPiece {
  /// UTF-8.
  std::string text;
  /// The file's name within an archive, and otherwise empty.
  std::string member;
  /// Whether it ends that file. It may then be empty.
  bool is_last;
};

/// Streams a file of any size, or each file of an archive in turn. A failure of `use` ends it.
[[nodiscard]] Result<> for_each_text_piece(const TextSource& source,
                                           const std::function<Result<>(TextPiece)>& use);

/// All of it, with "\n" for every line end.
[[nodiscard]] Result<std::string> read_text_file(const TextSource& source);

}  // namespace rookery
