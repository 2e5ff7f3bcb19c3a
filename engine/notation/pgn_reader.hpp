#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "notation/pgn_translator.hpp"

namespace rookery {

/// Reads PGN of any size from pieces of UTF-8 of any size, in bounded memory. It finds where each
/// game begins and ends; a broken game is delivered with its error, and reading goes on.
class PgnReader {
 public:
  explicit PgnReader(std::function<void(PgnGame)> on_game) : on_game_(std::move(on_game)) {}

  void feed(std::string_view text);
  void finish();
  /// Nothing more is read. `on_game` may call this.
  void stop() { is_stopped_ = true; }

 private:
  void take(const PgnToken& token);
  void take_tag(const PgnToken& token);
  void take_between_games(const PgnToken& token);
  void begin_untagged_game();
  void add_prose(std::string_view text);
  [[nodiscard]] bool restarts_numbering(const PgnToken& token) const;
  void deliver(bool tags_follow);

  std::function<void(PgnGame)> on_game_;
  LineEnds line_ends_;
  PgnLexer lexer_;
  std::optional<PgnTranslator> builder_;
  /// Free text waiting for the game below it, and the text above the game being built.
  std::vector<std::string> prose_;
  std::vector<std::string> preamble_;
  /// How many of the last entries of `prose_` were written as comments.
  std::size_t trailing_comments_ = 0;
  bool is_stopped_ = false;
  /// The first line of a game without tags, which may yet prove to be a title.
  std::optional<std::pair<std::size_t, std::string>> untagged_start_;
};

inline constexpr std::string_view kNoGameFound =
    "No game was found: PGN has tags such as [Event \"?\"] or moves such as 1. e4.";

[[nodiscard]] std::vector<PgnGame> read_pgn(std::string_view text);

/// For one game that Rookery has written itself, and so can only be damaged.
[[nodiscard]] Result<PgnGame> read_own_pgn(std::string_view text);

[[nodiscard]] Failure too_many_games();

/// For the text that a call brings. It stops as soon as there are more games than that may have.
[[nodiscard]] Result<> read_pgn_document(std::string_view text,
                                         const std::function<void(PgnGame)>& on_game);

}  // namespace rookery
