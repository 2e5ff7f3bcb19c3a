#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace rookery {

/// The first letter of a note's key, with the parts that follow it. These are stored, so none may
/// change its meaning. An export holds the notes under small letters; those under capitals follow
/// from them, or only matter for a while.
enum class Drawer : char {
  Plans = 'a',           // position, digest
  Cards = 'c',           // learner, item
  Attempts = 'h',        // learner, time, item
  Lessons = 'l',         // learner, item
  StudyMoves = 'm',      // position, move, source
  Openings = 'o',        // position, source, name
  Puzzles = 'p',         // id
  Repertoire = 'r',      // learner, position, side, move, source
  Statistics = 't',      // position, digest
  Learners = 'u',        // learner
  OpeningMoves = 'E',    // position, move, source
  Coverage = 'K',        // kind, learner, source
  LatestExercise = 'L',  // learner
  Unmerged = 'M',        // learner
  Covered = 'Q',         // kind, learner, source, position
  Exercises = 'S',       // id
  Themes = 'T',          // theme
  PuzzleIndex = 'X',     // theme, band, digest
};

/// Each part ends with a tab, so a key with fewer parts is the prefix of those below it.
[[nodiscard]] std::string key_of(Drawer drawer, std::initializer_list<std::string_view> parts = {});

}  // namespace rookery
