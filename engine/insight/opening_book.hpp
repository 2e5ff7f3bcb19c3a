#pragma once

#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "notation/pgn_game.hpp"

namespace rookery {

/// Names openings by position, so that every order of moves finds the same name.
class OpeningBook {
 public:
  struct Entry {
    std::string_view eco;
    std::string_view name;
    /// In SAN, from the standard start.
    std::string_view moves;
  };
  struct Continuation {
    Move move;
    /// How many of the book's lines go this way.
    int lines;
  };

  /// A line of `list` is an ECO code, a name and moves, between tabs, or "# " and a credit. The
  /// text has to outlive the book, and is read only when it is first needed.
  explicit OpeningBook(std::string_view list = {}) : list_(list) {}

  /// Null unless this very position has a name.
  [[nodiscard]] const Entry* at(const Position& position) const;
  /// That of the last position on the way that has one.
  [[nodiscard]] const Entry* along(Position position, std::span<const Move> moves) const;
  [[nodiscard]] std::vector<Continuation> continuations(const Position& position) const;
  /// How many lines reach the position, by any order of moves.
  [[nodiscard]] int lines_through(const Position& position) const;
  [[nodiscard]] const std::vector<Entry>& entries() const;
  [[nodiscard]] std::size_t positions() const;
  [[nodiscard]] std::string_view credit() const;

  /// Adds the tags ECO and Opening, unless the game names its opening itself.
  void label(PgnGame& game) const;

 private:
  struct Node {
    int entry = -1;
    std::vector<Continuation> continuations;
  };

  void read_list() const;
  [[nodiscard]] const Node* node_of(const Position& position) const;

  std::string_view list_;
  mutable std::vector<Entry> entries_;
  mutable std::map<Key, Node> nodes_;
};

/// For work on another thread, which may outlast the book's owner.
using SharedBook = std::shared_ptr<const OpeningBook>;

}  // namespace rookery
