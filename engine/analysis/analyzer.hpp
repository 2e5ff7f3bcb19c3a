#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "analysis/arguments.hpp"
#include "analysis/jobs/jobs.hpp"
#include "analysis/personal_advice.hpp"
#include "analysis/views.hpp"
#include "review/endgame.hpp"

namespace rookery {

/// What `vision::recognize` says of a picture.
struct SeenBoard {
  struct Box {
    int x;
    int y;
    int width;
    int height;

    ROOKERY_FIELDS(x, y, width, height)
  };

  std::string placement;
  Color orientation;
  std::string orientation_from;
  Texts uncertain;
  Box box;

  ROOKERY_FIELDS(placement, orientation, orientation_from, uncertain, box)
};

/// Lent by a feature that keeps repertoires, so that games can be compared with them.
class Repertoires {
 public:
  virtual ~Repertoires() = default;

  /// The positions of one side's repertoire.
  struct Prepared {
    /// Those in which it has a move of its own, and those that these moves lead to.
    std::set<Key> answered;
    std::set<Key> reached;
  };

  /// In both, `learner` is empty for the caller's usual one.
  virtual Task<std::vector<Departure>> departures(Call& call, std::string learner, Line game) = 0;
  virtual Task<ByColor<Prepared>> prepared(Call& call, std::string learner) = 0;
};

/// The analysis feature's service: searches, verdicts and reviews.
class Analyzer {
 public:
  struct Ports {
    Analyst& builtin;
    Analyst* external = nullptr;
    Tablebases* tablebases = nullptr;
    /// Out of the core's way. The picture is base64, and `bottom` the side that sits there.
    std::function<Task<SeenBoard>(std::string picture, std::optional<Color> bottom)> read_picture;
    AnalysisSettings settings{};
    Archive::Room room{};
  };

  /// Without `pgn` or `game_id`, it is the game on the tab's analysis board, or else its open game.
  struct ReviewRequest {
    std::string pgn;
    std::string game_id;
    /// Of the PGN, from 1; 0 for all.
    int game = 0;
    std::string player;
    Effort effort;
  };

  Analyzer(Play& play_service, Ports lent);

  // For other features. Each holds the caller to the assistance of all their seats.

  /// Fails if the game is over there, or if the caller cannot wait for the search.
  Task<PositionAnalysis> analyze(Call& call, Line line, Profile profile);
  /// Judges `moves` in the position at the end of `before`, as `candidates`.
  Task<MoveEvaluation> compare(Call& call, Line before, std::vector<Move> moves, Profile profile);

  /// The built-in engine's line after so many nodes, which is the same on every host. There has to
  /// be a legal move. `among`, if it has any, are the only first moves, and each gets a line.
  Task<std::vector<ScoredLine>> search(const Call& call, Line line, std::uint64_t nodes,
                                       std::vector<Move> among = {});

  /// Starts a review, and gives its job's id.
  Task<std::string> start_review(Call& call, ReviewRequest request);
  /// The job once it has ended, or as it stands when the caller can wait no longer.
  Task<JobView> await_job(Call& call, std::string id, std::optional<double> timeout_seconds);

  /// Without a `rating`, for the one that the caller's library knows.
  Task<PersonalAdvice> advice_for(const Call& call, std::optional<int> rating) const;

  // For this feature's tools.

  [[nodiscard]] PredictMove predictions_for(const Call& call) const;
  /// With the analyst that the caller gets, and a budget within the host's ceilings: from
  /// `movetime_ms`, else `depth`, else `profile`, else `usual_depth`.
  [[nodiscard]] Result<std::pair<AnalystKind, SearchRequest>> request_for(
      const Call& call, Line line, const Effort& effort, int usual_depth = 0) const;
  Task<MoveEvaluation> judge(AnalystKind analyst, SearchRequest request, std::vector<Move> moves);

  Play& play;
  const Ports ports;
  Analysts analysts{ports.builtin, ports.external, ports.settings};
  Archive archive{play.host().clock, play.host().store, ports.room};
  Analyses analyses{play.host().clock, analysts, archive};
  Jobs jobs{play, analysts, archive};

  /// By caller and name, the latest request that named a context.
  struct Context {
    std::weak_ptr<bool> is_superseded;
    std::string deeper_id;
  };
  std::map<std::string, Context> contexts;
  Signal<> context_taken;
};

inline constexpr Event<JobStatus> kJobEvent{"job"};

void add_analysis(Catalogue& catalogue);

}  // namespace rookery
