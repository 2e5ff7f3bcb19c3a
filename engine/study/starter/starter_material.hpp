#pragma once

#include <map>

#include "insight/opening_book.hpp"
#include "study/records/material.hpp"

namespace rookery {

/// What every learner has before importing anything. It comes with the program, and is not stored.
struct StarterMaterial {
  SharedBook openings;
  std::vector<Puzzle> puzzles;
  /// By their positions.
  std::map<Key, Plan> plans;
  /// With the pattern that `has_pawns` knows each by, the most particular first.
  std::vector<std::pair<std::string, Plan>> structures;
  /// The steps of all topics, in the order in which to take them.
  std::vector<Assignment> guided_steps;
  /// The easiest first. They have no solution, as the engine plays them out.
  std::vector<Assignment> endings;

  /// From puzzles.csv and primer.json. Each does nothing once it has succeeded.
  void read_puzzles(std::string_view table);
  void read_primer(std::string_view text);

  /// A puzzle, a guided step or an ending, by the id of its assignment.
  [[nodiscard]] std::optional<Assignment> find(std::string_view id) const;
  /// Null if none fits, and in an ending.
  [[nodiscard]] const Plan* plan_for_structure(const Position& position) const;
  [[nodiscard]] std::vector<Coverage> coverage() const;
};

inline constexpr std::string_view kGuidedPrefix = "topic:";

/// The id of a guided lesson's step, counted from 1.
[[nodiscard]] std::string guided_id(std::string_view topic, int step);

}  // namespace rookery
