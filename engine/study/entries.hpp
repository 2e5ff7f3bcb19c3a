#pragma once

#include <memory>

#include "notation/pgn_game.hpp"
#include "study/material.hpp"
#include "study/notes.hpp"

/// From what a file holds to what the notebook stores.
namespace rookery {

/// A record that has been checked, and brought into the form in which it is stored.
struct Entry {
  Note note;
  /// The source that it counts for; a learner's history counts for none.
  std::optional<Coverage> origin;
  std::string position;
  /// Stored along with it.
  std::vector<Note> derived;
  std::optional<Puzzle> puzzle;
  /// Takes the place of a different record under the same key if that is lower in rank.
  std::int64_t (*rank)(std::string_view text) = nullptr;
};

/// `type` is that of an exported record. One that names no source gets `source`.
[[nodiscard]] Result<Entry> entry_of(std::string_view type, const Json& record,
                                     const std::string& source);

/// Every move of every variation, with the source, learner and side of `pattern`. A repertoire
/// leaves out the lines that mark the learner's move as a mistake. An entry is forty times the size
/// of its node, so they are made one at a time.
class GameEntries {
 public:
  GameEntries(std::shared_ptr<const PgnGame> game, BookMove pattern);

  [[nodiscard]] std::optional<Entry> next();

 private:
  struct Place {
    MoveTree::Node next_child;
    /// The move that led here, if one did.
    Line arrival;
  };

  std::shared_ptr<const PgnGame> game_;
  BookMove pattern_;
  std::vector<Place> path_;
};

/// Two files may each number their puzzles from 1. Where the `stored` one of the same id is another
/// puzzle, this is the entry under an id of its own.
[[nodiscard]] std::optional<Entry> beside_namesake(Puzzle puzzle, std::string_view stored);

}  // namespace rookery
