#pragma once

#include <memory>

#include "base/json_fwd.hpp"
#include "base/result.hpp"
#include "fields/fields.hpp"
#include "notation/pgn_game.hpp"
#include "study/records/material.hpp"

/// From the records of a file to the entries of the store.
namespace rookery {

/// Reads a record that a person wrote, and takes what a spreadsheet makes of a number or a list.
/// An absent field keeps its value, and an optional `Spread` is always filled. Fields may be texts,
/// lists of texts, flags, enums, and numbers with a range.
[[nodiscard]] Result<> read_leniently(const Json& object, Slot record);

/// A record that has been checked, and brought into the form in which it is stored.
struct ImportEntry {
  StoreEntry stored;
  /// The source that it counts for; a learner's history counts for none.
  std::optional<Coverage> origin;
  std::string position;
  /// Whose history or repertoire it is part of, if anyone's.
  std::string learner;
  /// Stored along with it.
  std::vector<StoreEntry> derived;
  std::optional<Puzzle> puzzle;
  /// Whether it is newer than what is stored under its key, and not just more of the same.
  bool replaces = false;
};

/// `type` is that of an exported record. One that names no source gets `source`.
[[nodiscard]] Result<ImportEntry> entry_of(std::string_view type, const Json& record,
                                           const std::string& source);

[[nodiscard]] Result<ImportEntry> entry_for(Puzzle puzzle);

/// Every move of every variation, with the source, learner, side and chapter of `pattern`. A
/// repertoire leaves out the lines that mark the learner's move as a mistake, or as a dubious
/// sideline. An entry is forty times the size of its node, so they are made one at a time.
class GameEntries {
 public:
  GameEntries(std::shared_ptr<const PgnGame> game, BookMove pattern);

  /// `order` is its place among its source's moves.
  [[nodiscard]] std::optional<ImportEntry> next(int order);

 private:
  struct Branch {
    MoveTree::Node next_child;
    /// The move that led here, if one did.
    Line arrival;
  };

  std::shared_ptr<const PgnGame> game_;
  BookMove pattern_;
  std::vector<Branch> path_;
};

/// Two files may each number their puzzles from 1. If the entry is a puzzle, and `present` under
/// its key is a different one, this is the entry again under an id made from its content.
[[nodiscard]] std::optional<ImportEntry> renamed_if_taken(const ImportEntry& entry,
                                                          std::string_view present);

}  // namespace rookery
