#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/fen.hpp"
#include "rules/line.hpp"

namespace rookery {

struct PgnTag {
  std::string name;
  std::string value;
  bool operator==(const PgnTag&) const = default;
};

/// Comments keep their text whole, embedded commands such as [%clk] included.
struct PgnNotes {
  /// Written between a variation's "(" and its first move.
  std::vector<std::string> leading_comments;
  std::vector<int> nags;
  std::vector<std::string> comments;
  bool operator==(const PgnNotes&) const = default;
};

/// The moves of a game with all their variations. A node's first child continues its line. Nodes
/// sit in one array, so that a long game is cheap to build and needs no recursion to destroy.
class MoveTree {
 public:
  using Node = std::uint32_t;
  /// Stands before the first move. Being nobody's child, it also marks the end of a walk.
  static constexpr Node kRoot = 0;

  MoveTree();

  /// Adds a move after `parent`, as a variation if the line already goes on.
  Node add(Node parent, Move move);

  /// The variation that repeats this move, which is added if need be. It is how PGN goes on beside
  /// a game's last move.
  Node repetition_of(Node node);

  /// Takes a move out, with all that follows it.
  void cut(Node node);
  /// Makes a variation the line that its siblings vary from.
  void put_first(Node node);

  /// False once it has been cut.
  [[nodiscard]] bool has(Node node) const;
  /// The root if there is none.
  [[nodiscard]] Node child_with(Node parent, Move move) const;
  [[nodiscard]] Move move(Node node) const { return links_[node].move; }
  [[nodiscard]] Node parent(Node node) const { return links_[node].parent; }
  [[nodiscard]] Node first_child(Node node) const { return links_[node].first_child; }
  [[nodiscard]] Node next_sibling(Node node) const { return links_[node].next_sibling; }
  [[nodiscard]] const PgnNotes& notes(Node node) const;
  [[nodiscard]] PgnNotes& edit_notes(Node node);
  [[nodiscard]] std::vector<Move> main_line() const;

 private:
  struct Links {
    Move move{};
    Node parent = kRoot;
    Node first_child = kRoot;
    Node last_child = kRoot;
    Node next_sibling = kRoot;
    std::int32_t notes = -1;
  };

  void end_variation(Node node);

  std::vector<Links> links_;
  std::vector<PgnNotes> notes_;
};

/// The first fault in a game.
struct PgnError {
  std::string message;
  std::size_t line = 0;
  /// The half-move that failed, counted from 1; 0 for a fault in the tags.
  std::size_t ply = 0;
  std::string token;
};

/// Such as "Line 7: Illegal move…".
[[nodiscard]] std::string describe(const PgnError& error);

/// By a game's Variant tag. Nothing for a game that is not chess.
[[nodiscard]] std::optional<CastlingRules> rules_of_variant(std::string_view variant);

struct PgnGame {
  /// Lines of free text that stood above the game.
  std::vector<std::string> preamble;
  std::vector<PgnTag> tags;
  Position start;
  /// In a broken game, the moves that could be read.
  MoveTree tree;
  std::string result = "*";
  std::vector<std::string> warnings;
  std::optional<PgnError> error;

  /// With its moves as the main line, and no tags.
  [[nodiscard]] static PgnGame from_line(const Line& line);

  /// Ignores the name's case.
  [[nodiscard]] std::optional<std::string_view> tag(std::string_view name) const;
  /// Empty if it is absent, or says that it is unknown.
  [[nodiscard]] std::string_view known_tag(std::string_view name) const;
  /// What a study calls it, without the study's own name. Empty for a game between players.
  [[nodiscard]] std::string_view chapter() const;
  /// In the place of the tag of that name, if there is one. An empty value removes it.
  void set_tag(PgnTag given);
  /// Takes the tags of an earlier state of the game, which someone may have edited, but for those
  /// that play goes on to change.
  void take_over_tags(const PgnGame& earlier);
  /// Whether it has a result or a player, and so is more than a line of moves.
  [[nodiscard]] bool was_played() const { return result != "*" || !known_tag("White").empty(); }
  /// The main line, up to its first null move.
  [[nodiscard]] std::vector<Move> moves_played() const;
  [[nodiscard]] Position final_position() const;
};

}  // namespace rookery
