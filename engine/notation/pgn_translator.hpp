#pragma once

#include <string>
#include <vector>

#include "notation/pgn_builder.hpp"

namespace rookery {

/// Builds a game in English, and keeps its tokens. If its piece letters turn out to be another
/// language's, it builds the game again in the one language that makes every move legal.
class PgnTranslator {
 public:
  void add_tag(PgnTag tag, const PgnToken& token);
  /// Takes any token but a tag.
  void add(const PgnToken& token);
  [[nodiscard]] PgnGame finish();

  [[nodiscard]] const PgnBuilder& english() const { return english_; }

 private:
  /// Its text is the next `length` bytes of `texts_`.
  struct KeptToken {
    std::uint32_t kind : 8;
    std::uint32_t length : 24;
    /// Below `first_line_`.
    std::uint32_t lines_down;
  };

  void keep(const PgnToken& token);
  [[nodiscard]] bool may_be_foreign(const PgnGame& in_english) const;
  [[nodiscard]] std::vector<const Language*> likely_languages() const;
  [[nodiscard]] PgnBuilder replay(const Language& language, const std::vector<PgnTag>& tags) const;

  PgnBuilder english_;
  std::vector<KeptToken> tokens_;
  std::string texts_;
  std::size_t first_line_ = 0;
  /// Each piece letter that the game uses.
  std::vector<std::string> letters_;
  std::size_t piece_moves_ = 0;
  bool has_plain_pawn_move_ = false;
  bool is_keeping_ = true;
};

}  // namespace rookery
