// The tools that review games, and follow the jobs that do it.

#include "analysis/short_review.hpp"
#include "analysis/tools/parts.hpp"
#include "base/folding.hpp"

namespace rookery {
namespace {

/// How a caller wants a review shown.
struct ReviewStyle {
  std::optional<Detail> detail;
  std::optional<int> ply;
  std::optional<Color> side;
  std::optional<double> timeout_seconds;
  std::string learner;
  /// The user's name in the game, where a call gives it.
  std::string player;
  std::optional<int> rating;

  void list(Fields& fields) {
    fields("detail", detail, rule::about("full: every move, and annotated PGN"));
    fields("ply", ply, rule::kPly.about("Only this half-move, with its lines"));
    fields("side", side, rule::kSide.about("Whose errors come first"));
    fields("timeout_seconds", timeout_seconds, rule::kTimeout);
    fields("learner", learner, rule::kName.about("Whose repertoire to compare the game with"));
    fields("rating", rating, rule::kOwnRating);
  }
};

/// Where nothing tells which side the user had, both sides' stay.
Task<std::vector<Departure>> users_own(std::vector<Departure> departures, const Call& call,
                                       const ReviewStyle& style, Dictionary<std::string> tags) {
  if (departures.empty()) co_return departures;
  std::optional<Color> side = style.side;
  for (const Color color : kColors) {
    if (!side && !style.player.empty() && name_key(tags[title_of(color)]) == name_key(style.player))
      side = color;
  }
  if (!side && call.shown) side = call.shown->side;
  if (auto* library = call.host.services.find<KeptGames>(); !side && library != nullptr)
    side = (co_await attempt(library->side_of(call, tags))).value_or(std::nullopt);
  std::erase_if(departures,
                [&](const Departure& one) { return side.value_or(one.side) != one.side; });
  co_return departures;
}

// A stored review is the same for everyone. A repertoire and a rating are one user's, and change.
Task<JobView> show_job(Analyzer& analyzer, Call& call, const std::string& id,
                       const ReviewStyle& style) {
  JobView view = co_await analyzer.await_job(call, id, style.timeout_seconds);
  if (!view.result) co_return view;
  const Line game = view.result->one ? view.result->one->line().value_or(Line()) : Line();
  if (const auto* opening = (co_await analyzer.play.openings())->along(game.start(), game.moves()))
    view.opening = OpeningName::of(opening);
  if (auto* repertoires = call.host.services.find<Repertoires>();
      repertoires != nullptr && !game.moves().empty()) {
    if (auto found = co_await attempt(repertoires->departures(call, style.learner, game)))
      view.repertoire = co_await users_own(*found, call, style, view.result->one->summary.tags);
  }
  if (view.result->one) {
    const PersonalAdvice advice = co_await analyzer.advice_for(call, style.rating);
    co_await advice.add_to(*view.result->one);
  }
  if (style.ply) {
    co_await narrow_to_ply(*view.result, *style.ply);
  } else if (call.is_concise) {
    summarize(view, style.side || !call.shown ? style.side : call.shown->side);
  } else if (style.detail.value_or(call.detail) == Detail::Brief) {
    abridge(*view.result);
  }
  co_return view;
}

struct GameToReview : ReviewStyle {
  Analyzer::ReviewRequest request;

  void list(Fields& fields) {
    fields("pgn", request.pgn,
           rule::kDocument.about("Default: the analysis board, or the open game"));
    fields("game_id", request.game_id, rule::kKeptGame);
    fields("game", request.game,
           rule::kGameNumber.about("Only this game of the PGN, counted from 1"));
    fields("profile", request.effort.profile, rule::about("Default quick"));
    fields("player", request.player,
           rule::kPlayerName.about("Whose games to report on; default the one with most"));
    ReviewStyle::list(fields);
    request.effort.list_analyst(fields);
  }
};

Task<JobView> review_game(Analyzer& analyzer, Call& call, const GameToReview& given) {
  const std::string id = co_await analyzer.start_review(call, given.request);
  ReviewStyle style = given;
  style.player = given.request.player;
  co_return co_await show_job(analyzer, call, id, style);
}

struct JobRequest : ReviewStyle {
  std::string job_id;
  std::string action;

  void list(Fields& fields) {
    fields("job_id", job_id, rule::kId.about("A jobId or a deeperId"));
    fields("action", action, rule::one_of("status cancel resume list metrics", "Default status"));
    ReviewStyle::list(fields);
  }
};

struct JobList {
  std::vector<JobStatus> jobs;

  ROOKERY_FIELDS(jobs)
};

struct JobMetrics {
  Spread<AnalysisMetrics> analyses;
  std::size_t active_jobs;
  std::size_t most_jobs;

  ROOKERY_FIELDS(analyses, active_jobs, most_jobs)
};

using JobAnswer = std::variant<JobView, JobList, JobMetrics, PositionAnalysis, UnfinishedAnalysis>;

Task<JobAnswer> analysis_job(Analyzer& analyzer, Call& call, const JobRequest& given) {
  const auto& [action, id] = std::tie(given.action, given.job_id);
  if (action == "metrics")
    co_return JobMetrics{analyzer.analyses.metrics(), analyzer.jobs.active(),
                         analyzer.analysts.settings.most_jobs};
  if (action == "list" || (action.empty() && id.empty()))
    co_return JobList{co_await analyzer.jobs.list(call.principal)};
  if (id.empty()) co_return bad_request("job_id is missing.");
  if (id.starts_with('a')) {
    if (action == "cancel" && analyzer.analyses.running(id)) {
      analyzer.analyses.let_go(id, /*for_everyone=*/true);
      co_return UnfinishedAnalysis{id, JobState::Cancelled, {}};
    }
    co_return std::visit([](auto found) { return JobAnswer(std::move(found)); },
                         co_await fetch_analysis(analyzer, call, id, given.timeout_seconds));
  }
  if (action == "cancel")
    co_return JobView{(co_await analyzer.jobs.cancel(call.principal, id)).status};
  if (action == "resume") co_await analyzer.jobs.find(call.principal, id, /*revives=*/true);
  co_return co_await show_job(analyzer, call, id, given);
}

}  // namespace

void add_review_tools(Catalogue& catalogue) {
  catalogue.add_tool(
      {"review_game", "analysis",
       "Judge every move of a chess game: the worst errors with the better move and why, "
       "and accuracy. Many games give one player's "
       "report. If it takes long you get a jobId for analysis_job.",
       review_game, Tool::Reads, kNeedsEngine});
  catalogue.add_tool({"analysis_job", "analysis",
                      "Wait for a review or a deeper analysis and get its result, or with "
                      "timeout_seconds 0 its progress; cancel or resume it; list the jobs.",
                      analysis_job, Tool::Changes, kNeedsEngine});
}

}  // namespace rookery
