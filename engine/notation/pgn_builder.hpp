#pragma once

#include <string>
#include <vector>

#include "notation/pgn_game.hpp"
#include "notation/pgn_lexer.hpp"

namespace rookery {

/// Builds one game from its tokens, checking each move. A fault abandons the line that holds it,
/// so a bad variation costs the main line nothing.
class PgnBuilder {
 public:
  PgnBuilder();

  void add_tag(PgnTag tag, const PgnToken& token);
  /// Takes any token but a tag.
  void add(const PgnToken& token);
  [[nodiscard]] PgnGame finish();

  [[nodiscard]] const PgnGame& game() const { return game_; }
  [[nodiscard]] bool has_movetext() const { return has_movetext_; }
  [[nodiscard]] bool has_result() const { return has_result_; }
  [[nodiscard]] bool in_variation() const { return lines_.size() > 1; }

 private:
  /// The main line or an open variation.
  struct OpenLine {
    Position position;
    Position::State before_last_move{};
    MoveTree::Node node = MoveTree::kRoot;
    std::size_t plies = 0;
    /// Where a variation's "(" stands.
    std::size_t source_line = 0;
    bool has_move = false;
    bool abandoned = false;
    /// What was written before the line's first move.
    PgnNotes leading{};
  };

  void begin_movetext();
  void set_up_board();
  void add_word(const PgnToken& token);
  void add_move(std::string_view text, const PgnToken& token);
  void add_comment(std::string_view text);
  void add_nag(int nag);
  void add_result(std::string_view result);
  void open_variation(const PgnToken& token);
  void close_variation(const PgnToken& token);
  void report(std::string message, std::size_t line, std::string_view token);

  PgnGame game_;
  std::vector<OpenLine> lines_;
  /// Variations opened inside an abandoned line.
  std::size_t skipped_variations_ = 0;
  std::size_t fen_line_ = 0;
  std::size_t variant_line_ = 0;
  bool has_movetext_ = false;
  bool has_result_ = false;
};

}  // namespace rookery
