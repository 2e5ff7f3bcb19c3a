#pragma once

#include "base/clock.hpp"
#include "base/result.hpp"
#include "notation/pgn_game.hpp"
#include "review/player_report.hpp"
#include "review/profile.hpp"
#include "review/review_views.hpp"

namespace rookery {

/// What a caller wants reviewed.
struct JobOrder {
  std::string pgn;
  Profile profile = Profile::Quick;
  AnalystKind analyst = AnalystKind::Builtin;
  /// If not empty, only this player's games.
  std::string player;
  /// If not 0, only this game, counted from 1.
  int game = 0;
  /// Where `pgn` is an extract of a larger one: each game's place in that, and what was skipped.
  std::vector<std::size_t> numbers;
  std::vector<std::string> skipped;

  void list(Fields& fields);
};

/// The games that an order asks for.
struct Selection {
  struct Entry {
    /// Its place in the PGN, from 1.
    std::size_t number;
    PgnGame game;
  };

  std::vector<Entry> games;
  /// A sentence for each game that could not be read.
  std::vector<std::string> skipped;
  /// Whom a report is about: the player who was named, or else the one with most games. Empty where
  /// a single game is to be reviewed.
  std::optional<std::string> player;
};

inline constexpr std::size_t kMostGamesInAJob = 1000;

/// Pure, and slow for a large PGN.
[[nodiscard]] Result<Selection> select_games(const JobOrder& order);
/// An order that makes the same selection, without the games that it leaves out.
[[nodiscard]] JobOrder narrowed(JobOrder order, const Selection& selection);

enum class JobState : std::uint8_t { Queued, Running, Done, Cancelled, Failed };
constexpr std::array<std::string_view, 5> names_of(JobState /*tag*/) {
  return {"queued", "running", "done", "cancelled", "failed"};
}

struct JobStatus {
  std::string id;
  JobState state = JobState::Queued;
  std::size_t games = 0;
  std::size_t games_done = 0;
  std::size_t searches = 0;
  std::size_t reused = 0;
  double progress = 0;
  /// Why it failed, or why it will not survive a restart.
  std::string problem;

  [[nodiscard]] bool is_active() const { return state <= JobState::Running; }
  /// `fraction` is of the game that is being reviewed.
  void set_progress(double fraction);
  void list(Fields& fields);
};

struct StoredJob {
  Milliseconds saved_at = 0;
  /// Of its result, or else of the order that it can be resumed from.
  std::size_t bytes = 0;
  std::string owner;
  Spread<JobStatus> status;

  ROOKERY_FIELDS(saved_at, bytes, owner, status)
};

/// The review of one game, or the report on many.
struct JobResult {
  struct Game {
    std::size_t game;
    Spread<ReviewSummary> summary;

    ROOKERY_FIELDS(game, summary)
  };
  struct Many {
    /// None if no game names a player.
    std::optional<ReportView> report;
    IfAny<std::vector<Game>> games;

    ROOKERY_FIELDS(report, games)
  };

  Profile profile;
  IfAny<Texts> skipped;
  EngineIdentity engine;
  Spread<std::optional<ReviewView>> one;
  Spread<std::optional<Many>> many;

  ROOKERY_FIELDS(profile, skipped, engine, one, many)
};

}  // namespace rookery
