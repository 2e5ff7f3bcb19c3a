#pragma once

#include <tuple>

#include "notation/pgn_game.hpp"
#include "search/identity.hpp"
#include "search/search_types.hpp"

namespace rookery {

/// How a game is to be searched.
struct SurveyPlan {
  EngineIdentity engine;
  /// A profile's; each search gets a share of it.
  Budget budget;
  bool starts_fresh = false;
};

/// The searches behind a game's review: which are still wanted, and what the others found. A glance
/// at every position comes first, then a closer look wherever the verdict changes.
class Survey {
 public:
  enum class Look : std::uint8_t { None, Glance, Close };

  struct Step {
    std::size_t ply;
    Look look;
    /// Whether to search all moves but the one played.
    bool is_for_rival;
  };

  /// What is known of a move. Scores are the mover's, in the position before it.
  struct Finding {
    ScoredLine best;
    ScoredLine played;
    /// The same two scores at the first glance.
    Score glanced_best;
    Score glanced_played;
    /// The best of the other moves, where the one played seemed to be the only good one.
    std::optional<Score> rival;
  };

  /// What is known of a position, as a checkpoint holds it: the look, the score, the line in UCI,
  /// the glanced score, and the rival's look and score.
  using SavedReading = std::tuple<int, Score, std::string, Score, int, Score>;

  /// Of the game's main line, up to its first null move.
  Survey(const PgnGame& game, SurveyPlan plan);

  [[nodiscard]] const SurveyPlan& plan() const { return plan_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  /// The position before each move, and after the last.
  [[nodiscard]] const std::vector<Position>& positions() const { return positions_; }

  /// The next round, whose searches do not depend on each other; empty once the survey is complete.
  [[nodiscard]] std::vector<Step> next_steps() const;
  [[nodiscard]] SearchRequest request_for(const Step& step) const;
  void record(const Step& step, const SearchReport& report);
  [[nodiscard]] std::size_t searches_made() const;

  /// For each move, once every position has had its glance.
  [[nodiscard]] std::vector<Finding> findings() const;

  /// The plan and the moves as one text. Tags, notes and variations are no part of it.
  [[nodiscard]] std::string question() const;
  [[nodiscard]] std::vector<SavedReading> saved_readings() const;
  /// Ignores readings that do not fit.
  void restore(const std::vector<SavedReading>& saved);

 private:
  struct Reading {
    Look look = Look::None;
    /// Without moves where the rules have ended the game.
    ScoredLine line;
    Score glanced_score = 0;
    Look rival_look = Look::None;
    Score rival = 0;
  };

  [[nodiscard]] Line history_of(std::size_t ply) const;
  [[nodiscard]] Score played_score(std::size_t ply) const;
  [[nodiscard]] bool changes_verdict(std::size_t ply) const;
  [[nodiscard]] bool may_be_only_move(std::size_t ply) const;

  SurveyPlan plan_;
  std::vector<Move> moves_;
  std::vector<Position> positions_;
  std::vector<Reading> readings_;
};

}  // namespace rookery
