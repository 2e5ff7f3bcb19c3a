#pragma once

#include <string>
#include <vector>

#include "notation/move_reader.hpp"
#include "notation/pgn_game.hpp"
#include "notation/pgn_lexer.hpp"
#include "notation/piece_letters.hpp"

namespace rookery {

/// Builds one game from its tokens, checking each move. A fault abandons the line that holds it,
/// so a bad variation costs the main line nothing.
class PgnBuilder {
 public:
  /// Without a language the piece letters are English.
  explicit PgnBuilder(const Language* language = nullptr);

  void add_tag(PgnTag tag, const PgnToken& token);
  /// Takes any token but a tag.
  void add(const PgnToken& token);
  [[nodiscard]] PgnGame finish();

  [[nodiscard]] const PgnGame& game() const { return game_; }
  [[nodiscard]] bool has_movetext() const { return has_movetext_; }
  [[nodiscard]] bool has_result() const { return has_result_; }
  [[nodiscard]] bool in_variation() const { return lines_.size() > 1; }
  /// With those of the variations.
  [[nodiscard]] std::size_t move_count() const { return move_count_; }
  /// Such a game keeps no moves, and takes no more.
  [[nodiscard]] bool is_too_large() const { return is_too_large_; }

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
  [[nodiscard]] Result<Move, MoveError> parse(std::string_view text) const;
  void skip_stray(const PgnToken& token);
  void check_size(const PgnToken& token);
  void add_comment(std::string_view text);
  void add_nag(int nag);
  void add_result(std::string_view result);
  void open_variation(const PgnToken& token);
  void close_variation(const PgnToken& token);
  void report(std::string message, std::size_t line, std::string_view token);

  const Language* language_;
  PgnGame game_;
  std::vector<OpenLine> lines_;
  /// Variations opened inside an abandoned line.
  std::size_t skipped_variations_ = 0;
  std::size_t move_count_ = 0;
  std::size_t note_count_ = 0;
  std::size_t fen_line_ = 0;
  std::size_t variant_line_ = 0;
  bool has_movetext_ = false;
  bool has_result_ = false;
  bool is_too_large_ = false;
};

}  // namespace rookery
