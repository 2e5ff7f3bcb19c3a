#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "base/result.hpp"
#include "notation/pgn_game.hpp"

namespace rookery {

/// A game with its variations and a place in it, which a person and an agent edit together.
class AnalysisBoard {
 public:
  using Node = MoveTree::Node;
  enum class Editor : std::uint8_t { Person, Agent };
  /// In bytes: about as much as the PGN reader takes.
  static constexpr std::size_t kLongestComment = 1'000'000;

  /// How a loaded game stands to its copy in the library. All edits and undos of it share this.
  struct Kept {
    PgnGame as_loaded;
    /// Empty while it has no copy.
    std::string id;
    /// Of the copy, when the board last had all of it.
    std::string digest;
    /// The board as the library last saw it, so that it can tell what has been changed since.
    std::shared_ptr<const PgnGame> last_seen;
  };

  [[nodiscard]] const PgnGame& game() const { return now_.game; }
  [[nodiscard]] Node cursor() const { return now_.cursor; }
  /// From the start to the cursor.
  [[nodiscard]] std::vector<Move> path() const;
  [[nodiscard]] Position position() const;
  /// The digest of the game as it was loaded.
  [[nodiscard]] const std::string& origin() const { return now_.origin; }
  [[nodiscard]] const std::shared_ptr<Kept>& kept() const { return now_.kept; }
  [[nodiscard]] bool is_edited() const { return now_.is_edited; }
  [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }

  /// Makes the steps below as one edit, which `undo` takes back whole. If it is refused, nothing
  /// has changed. An agent is refused whatever would change the main line of the person's game.
  [[nodiscard]] Result<> edit(Editor editor, const std::function<Result<>()>& steps);
  [[nodiscard]] Result<> undo(Editor editor);

  /// Shows the library's copy of the game, with the cursor on the same move. It is no step to undo.
  void show_copy(PgnGame game);
  /// The same, but it only adds how the copy differs from `base`.
  void add_changes_of(const PgnGame& copy, const PgnGame& base);

  void load(PgnGame game);
  /// Loads a game with edits that the library may not have yet.
  void load_edited(PgnGame game);
  /// Loads a later state of the game on the board, and keeps the notes and variations made so far.
  void load_continuation(PgnGame game);
  [[nodiscard]] Result<> go_to(Node node);
  /// Along the main line, and no further than its end.
  void go_to_ply(int ply);
  /// From the cursor, which ends on the last of them. A move that the tree has is not added again.
  /// Past the end of the main line they become a variation on its last move if they are
  /// `only_tried`, or are an agent's and the line is a game.
  [[nodiscard]] Result<> play(const std::vector<std::string>& moves, bool only_tried);
  /// Replaces the words at the cursor, and keeps commands such as [%clk].
  [[nodiscard]] Result<> comment(std::string_view text);
  /// Replaces the sign that judges the move at the cursor; any other word removes it.
  [[nodiscard]] Result<> mark(std::string_view sign);
  /// The same for the sign that judges the position after it.
  [[nodiscard]] Result<> assess(std::string_view sign);
  /// Replaces the arrows and circles at the cursor.
  [[nodiscard]] Result<> draw(const std::vector<std::string>& shapes);
  /// An empty value removes the tag.
  [[nodiscard]] Result<> set_tag(const std::string& name, std::string_view value);
  /// Makes the line through the cursor the main line.
  [[nodiscard]] Result<> promote();
  /// The move at the cursor, and all that follows it.
  [[nodiscard]] Result<> remove();

 private:
  enum class MainLine : std::uint8_t { Sketch, Game, PersonsGame };
  struct State {
    PgnGame game;
    Node cursor = MoveTree::kRoot;
    std::string origin;
    MainLine main_line = MainLine::Sketch;
    bool is_edited = false;
    std::shared_ptr<Kept> kept = std::make_shared<Kept>();
  };

  [[nodiscard]] Result<> require_move() const;
  [[nodiscard]] Result<> replace_glyph(std::string_view sign, bool (*is_of_its_kind)(int nag));
  [[nodiscard]] bool is_at_main_lines_end() const;
  [[nodiscard]] PgnGame& changed_game();
  [[nodiscard]] MoveTree& changed_tree() { return changed_game().tree; }

  State now_;
  Editor editor_ = Editor::Person;
  /// Whether the edit in progress has done more than move the cursor.
  bool has_changed_ = false;
  bool has_loaded_ = false;
  std::deque<State> earlier_;
};

/// The same for the same text.
[[nodiscard]] std::string pgn_digest(std::string_view pgn);

}  // namespace rookery
