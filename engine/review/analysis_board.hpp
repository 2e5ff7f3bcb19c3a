#pragma once

#include <deque>
#include <functional>

#include "base/result.hpp"
#include "notation/pgn_game.hpp"

namespace rookery {

/// A game with its variations and a place in it, which a person and an agent edit together.
class AnalysisBoard {
 public:
  using Node = MoveTree::Node;

  [[nodiscard]] const PgnGame& game() const { return now_.game; }
  [[nodiscard]] Node cursor() const { return now_.cursor; }
  /// From the start to the cursor.
  [[nodiscard]] std::vector<Move> path() const;
  [[nodiscard]] Position position() const;
  [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }

  /// Makes the steps below as one edit, which `undo` takes back whole. If it is refused, nothing
  /// has changed.
  [[nodiscard]] Result<> edit(const std::function<Result<>()>& steps);
  [[nodiscard]] Result<> undo();

  void load(PgnGame game);
  [[nodiscard]] Result<> go_to(Node node);
  /// Along the main line, and no further than its end.
  void go_to_ply(int ply);
  /// From the cursor, which ends on the last of them. A move that the tree has is not added again.
  [[nodiscard]] Result<> play(const std::vector<std::string>& moves);
  /// Replaces the words at the cursor, and keeps commands such as [%clk].
  void comment(std::string_view text);
  /// Replaces the sign that judges the move at the cursor; any other word removes it.
  [[nodiscard]] Result<> mark(std::string_view sign);
  /// Makes the line through the cursor the main line.
  [[nodiscard]] Result<> promote();
  /// The move at the cursor, and all that follows it.
  [[nodiscard]] Result<> remove();

 private:
  struct State {
    PgnGame game;
    Node cursor = MoveTree::kRoot;
  };

  [[nodiscard]] Result<> require_move() const;
  [[nodiscard]] MoveTree& changed_tree();

  State now_;
  /// Whether the edit in progress has done more than move the cursor.
  bool has_changed_ = false;
  std::deque<State> earlier_;
};

}  // namespace rookery
