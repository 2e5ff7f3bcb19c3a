#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "base/text_decoder.hpp"
#include "notation/pgn_builder.hpp"

namespace rookery {

/// Reads a PGN file of any size from pieces of any size, in bounded memory. It finds where each
/// game begins and ends; a broken game is delivered with its error, and reading goes on.
class PgnReader {
 public:
  explicit PgnReader(std::function<void(PgnGame)> on_game) : on_game_(std::move(on_game)) {}

  void feed(std::string_view bytes);
  void finish();

 private:
  void take(const PgnToken& token);
  void take_tag(const PgnToken& token);
  void take_between_games(const PgnToken& token);
  void begin_untagged_game();
  void add_prose(std::string_view text);
  [[nodiscard]] bool restarts_numbering(const PgnToken& token) const;
  void deliver(bool tags_follow);

  std::function<void(PgnGame)> on_game_;
  TextDecoder decoder_;
  PgnLexer lexer_;
  std::optional<PgnBuilder> builder_;
  /// Free text waiting for the game below it, and the text above the game being built.
  std::vector<std::string> prose_;
  std::vector<std::string> preamble_;
  /// How many of the last entries of `prose_` were written as comments.
  std::size_t trailing_comments_ = 0;
  /// The first line of a game without tags, which may yet prove to be a title.
  std::optional<std::pair<std::size_t, std::string>> untagged_start_;
};

inline constexpr std::string_view kNoGameFound =
    "No game was found: PGN has tags such as [Event \"?\"] or moves such as 1. e4.";

[[nodiscard]] std::vector<PgnGame> read_pgn(std::string_view bytes);

}  // namespace rookery
