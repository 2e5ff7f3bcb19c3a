#pragma once

#include <deque>

#include "arena/quality.hpp"
#include "arena/tournament.hpp"

namespace rookery {

/// Judges an arena's games as they end, one at a time, and keeps the verdicts in the store.
class GameReviews {
 public:
  /// The tournament outlives this.
  GameReviews(Analyzer& analyzer, const Tournament& tournament)
      : analyzer_(analyzer), tournament_(tournament) {}

  /// For a game that has ended.
  void add(std::size_t game);
  void stop() { is_stopped_ = true; }

  /// Nothing if the arena's games are not judged.
  [[nodiscard]] std::optional<std::string> judge() const;
  [[nodiscard]] std::size_t waiting() const { return waiting_.size(); }
  /// Why a game could not be judged. It is tried again when the arena is next opened.
  [[nodiscard]] const std::optional<std::string>& problem() const { return problem_; }
  /// By entrant.
  [[nodiscard]] const std::vector<PlayerQuality>& players() const { return players_; }
  [[nodiscard]] ByColor<std::optional<double>> accuracies_in(std::size_t game) const;
  Task<std::optional<JudgedGame>> stored(std::size_t game) const;

  /// The prefix of their keys.
  [[nodiscard]] static std::string key_of(std::string_view arena_id);

 private:
  Task<> work();
  Task<> review(std::size_t game);
  [[nodiscard]] std::string key_of_game(std::size_t game) const;

  Analyzer& analyzer_;
  const Tournament& tournament_;
  const ArenaPlan& plan_ = tournament_.plan();
  std::vector<PlayerQuality> players_{plan_.entrants.size()};
  std::map<std::size_t, ByColor<std::optional<double>>> accuracies_;
  std::deque<std::size_t> waiting_;
  std::optional<std::string> problem_;
  bool is_stopped_ = false;
  TaskGroup tasks_;
};

}  // namespace rookery
