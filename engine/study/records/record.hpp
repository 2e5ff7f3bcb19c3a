#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "fields/json_fields.hpp"
#include "rules/line.hpp"
#include "storage/store.hpp"

/// The keys and texts of study's records, and the positions and moves in them.
namespace rookery {

/// The first part of each of study's keys, with the parts that follow it. These are stored, so none
/// may change its meaning. Other features' keys lie between them, so no range may span two.
/// Exports hold the entries under small letters.
enum class KeySpace : char {
  Plans = 'a',           // position, digest
  Cards = 'c',           // learner, item
  Attempts = 'h',        // learner, time, item
  Lessons = 'l',         // learner, item (a mistake, or a position that a coach set)
  StudyMoves = 'm',      // position, move, source
  Openings = 'o',        // position, source, name
  Puzzles = 'p',         // id
  Repertoire = 'r',      // learner, position, side, move, source
  Statistics = 't',      // position, digest
  Learners = 'u',        // learner
  Sessions = 'D',        // learner
  OpeningMoves = 'E',    // position, move, source
  Coverage = 'K',        // kind, learner, source
  LatestExercise = 'L',  // learner
  Unmerged = 'M',        // learner
  Owners = 'O',          // learner
  Covered = 'Q',         // kind, learner, source, position
  SetToday = 'R',        // learner
  Exercises = 'S',       // id
  Themes = 'T',          // theme
  UnclearEndings = 'U',  // item
  MoveChecks = 'V',      // position, move
  PuzzleIndex = 'X',     // theme, band, digest
  Sets = 'Y',            // source, number
};
/// In the order of their keys.
inline constexpr std::string_view kExportedKeySpaces = "achlmoprtu";

[[nodiscard]] std::string key_of(KeySpace space,
                                 std::initializer_list<std::string_view> parts = {});
/// All keys that start with these parts.
[[nodiscard]] KeyRange range_of(KeySpace space, std::initializer_list<std::string_view> parts = {});
/// `initial` and 16 hex digits. Stored keys hold these, so the function may never change.
[[nodiscard]] std::string key_digest(char initial, std::string_view text);

inline constexpr int kLargestCount = 1'000'000'000;
inline constexpr int kHighestRating = 4000;

namespace rule {

inline constexpr Rule kCount = between(0, kLargestCount);
/// Also for times.
inline constexpr Rule kLargeCount = between(0, 9e15);
inline constexpr Rule kPuzzleRating = between(0, kHighestRating);

}  // namespace rule

/// Its fields, after a `type` that tells an import what it is.
template <class Record>
[[nodiscard]] std::string record_text(const Record& record) {
  return json_text(record).replace(0, 1, R"({"type":")" + std::string(Record::kType) + "\",");
}

/// Nothing for the empty text, or a damaged one.
template <class Record>
[[nodiscard]] std::optional<Record> record_in(std::string_view text) {
  Record record;
  if (text.empty() || !read_json_text(text, slot_of(record))) return std::nullopt;
  return record;
}

template <class Record>
[[nodiscard]] std::vector<Record> records_in(const std::vector<StoreEntry>& entries) {
  std::vector<Record> records;
  for (const StoreEntry& entry : entries) {
    if (auto record = record_in<Record>(entry.value)) records.push_back(std::move(*record));
  }
  return records;
}

/// The FEN without its counters, which all orders of moves share.
[[nodiscard]] std::string position_key(const Position& position);

/// `moves` are in SAN or UCI, with or without their numbers.
[[nodiscard]] Result<Line> continued(Line line, std::string_view moves);
/// From the standard start if `fen` is empty.
[[nodiscard]] Result<Line> read_line(std::string_view fen, std::string_view moves);
/// The first `plies` of an engine's line, with their numbers.
[[nodiscard]] std::string start_of_line(const Position& position,
                                        const std::vector<std::string>& sans, std::size_t plies);

/// In UCI, between spaces.
[[nodiscard]] std::string moves_text(const Position& start, std::span<const Move> moves);

}  // namespace rookery
