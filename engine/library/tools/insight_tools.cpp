// The tool that says what to work on, and the page's controls for reviews and the rating.

#include <fmt/format.h>

#include "library/insights/insights.hpp"
#include "library/insights/user_rating.hpp"
#include "library/tools/parts.hpp"

namespace rookery {
namespace {

struct InsightRequest {
  std::optional<std::size_t> limit;
  Detail detail = Detail::Brief;
  std::optional<double> timeout_seconds;

  void list(Fields& fields) {
    fields("limit", limit,
           rule::between(1, 2000, "The user's latest games; default 50, of which it waits for 10")
               .clamped());
    fields("detail", detail, rule::about("Default brief"));
    fields("timeout_seconds", timeout_seconds, rule::kTimeout);
  }
};

struct InsightReport {
  Spread<Insights> insights;
  /// Of the games that were asked about.
  std::size_t unreviewed = 0;
  /// The user's, where it is known.
  IfAny<int> rating;
  IfAny<std::string> message;

  ROOKERY_FIELDS(insights, unreviewed, rating, message)
};

Task<InsightReport> report_on(const Collection& games, std::size_t limit, Detail detail) {
  const std::vector<SharedEntry> own = games.latest(limit);
  InsightReport report{co_await insights_into(games, own, detail)};
  report.unreviewed = own.size() - std::size_t(report.insights.results.results.games);
  if (own.empty()) report.message = std::string(no_own_games(games));
  co_return report;
}

Task<InsightReport> get_insights(Library& library, Call& call, const InsightRequest& given) {
  const SharedCollection games = co_await library.open(call);
  const std::vector<SharedEntry> awaited =
      games->latest(given.limit.value_or(Library::kUsualGamesAwaited));
  co_await beats(library.reviewer.review(games, awaited, Profile::Quick),
                 call.patience(given.timeout_seconds));
  InsightReport report =
      co_await report_on(*games, given.limit.value_or(Library::kUsualGames), given.detail);
  report.rating = UserRating::of(*games, call.host.clock.now()).rating;
  if (report.unreviewed > 0)
    report.message =
        fmt::format("{} more games are not reviewed yet. Call again later to count them too.",
                    report.unreviewed);
  co_return report;
}

struct LatestGames {
  std::size_t limit = 0;

  void list(Fields& fields) { fields("limit", limit, rule::between(1, 1e6).required()); }
};

/// For the page, which shows what there is and is told of each further review.
Task<InsightReport> insights_so_far(Library& library, Call& call, const LatestGames& given) {
  const SharedCollection games = co_await library.open(call);
  co_return co_await report_on(*games, given.limit, Detail::Full);
}

Task<UserRating> show_rating(Library& library, Call& call, const Nothing& /*given*/) {
  const SharedCollection games = co_await library.open(call);
  co_return UserRating::of(*games, call.host.clock.now());
}

struct GameToKeep {
  std::string game_id;
  Profile profile;

  void list(Fields& fields) {
    fields("gameId", game_id, rule::kId.required());
    fields("profile", profile, rule::kRequired);
  }
};

/// Reviews the game, unless it has been at that effort.
Task<Nothing> keep_review(Library& library, Call& call, const GameToKeep& given) {
  const SharedCollection games = co_await library.open(call);
  const SharedEntry game = co_await games->find(given.game_id);
  co_await library.reviewer.review(games, {game}, given.profile);
  co_return {};
}

struct KeptReviewRequest {
  std::string game_id;
  std::optional<int> rating;

  void list(Fields& fields) {
    fields("gameId", game_id, rule::kId.required());
    fields("rating", rating, rule::kOwnRating);
  }
};

struct KeptReviewView {
  Spread<KeptReview> review;
  IfAny<OpeningName> opening;
  IfAny<std::vector<Departure>> repertoire;

  ROOKERY_FIELDS(review, opening, repertoire)
};

Task<KeptReviewView> show_kept_review(Library& library, Call& call,
                                      const KeptReviewRequest& given) {
  const SharedCollection games = co_await library.open(call);
  const SharedEntry game = co_await games->find(given.game_id);
  KeptReviewView view{co_await games->review_of(game)};
  const PersonalAdvice advice = co_await library.analyzer.advice_for(call, given.rating);
  co_await advice.add_to(view.review.view);
  view.opening = OpeningName::of((co_await library.book())->along(game->start(), game->moves));
  if (auto* repertoires = call.host.services.find<Repertoires>()) {
    if (auto found =
            co_await attempt(repertoires->departures(call, "", game->line(game->moves.size()))))
      view.repertoire = *found;
  }
  co_return view;
}

}  // namespace

std::string_view no_own_games(const Collection& games) {
  if (games.games().empty()) return "The library has no games yet: see import_games.";
  return "No game is known to be the user's. Give update_library their name as add_player.";
}

void add_insight_tools(Catalogue& catalogue) {
  catalogue.add_tool({"get_insights", kLibrarySets,
                      "What the user should work on, from reviews of their latest games: the "
                      "habits that cost most points, with examples; accuracy by phase, clock and "
                      "opening; winning positions not won. create_game_lessons trains a habit.",
                      get_insights, Tool::Reads, kNeedsEngine});
  catalogue.add_control({"library.insights", insights_so_far});
  catalogue.add_control({"library.rating", show_rating});
  catalogue.add_control({"library.keepReview", keep_review});
  catalogue.add_control({"library.review", show_kept_review});
}

}  // namespace rookery
