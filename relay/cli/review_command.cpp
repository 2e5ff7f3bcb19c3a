#include <iostream>
#include <thread>

#include <fmt/format.h>

#include "analysis/analysis_host.hpp"
#include "analysis/jobs/game_judge.hpp"
#include "analysis/parsed_game.hpp"
#include "analysis/personal_advice.hpp"
#include "analysis/views.hpp"
#include "base/json.hpp"
#include "cli/command.hpp"
#include "cli/local_core.hpp"
#include "cli/pgn_file.hpp"
#include "cli/review_text.hpp"
#include "review/review_views.hpp"
#include "study/starter.hpp"

namespace rookery::cli {
namespace {

/// Keeps nothing, so that a long file is reviewed in bounded memory.
class NoStore : public Store {
 public:
  explicit NoStore(Clock& clock) : clock_(clock) {}

  Pending read(std::vector<KeyRange> ranges, std::function<void(Result<Pages>)> done) override {
    return clock_.after(0, [done, count = ranges.size()] { done(Pages(count)); });
  }
  Pending write(Batch /*batch*/, std::function<void(Result<>)> done) override {
    return clock_.after(0, [done] { done({}); });
  }

 private:
  Clock& clock_;
};

void print_broken(const Invocation& invocation, const PgnGame& game, std::size_t number) {
  if (invocation.has("--json"))
    return void(std::cout << json_text(ParsedGame::of(game, false)) << '\n');
  std::cerr << fmt::format("Game {} cannot be read. {}\n", number, describe(*game.error));
}

void print_review(const Invocation& invocation, const Json& review) {
  if (invocation.has("--json")) {
    std::cout << to_text(review);
  } else {
    std::cout << (invocation.has("--pgn") ? review["annotatedPgn"].get<std::string>()
                                          : review_text(review));
  }
  std::cout << std::endl;
}

Result<> review_file(const Invocation& invocation, EventLoop& loop, const GameJudge& judge,
                     const PersonalAdvice& advice) {
  const std::string player = invocation.text("--player");
  PlayerReport report(player);
  std::size_t number = 0;
  const OpeningBook& openings = judge.book;
  Result<> done = for_each_game(invocation, [&](PgnGame game) -> Result<> {
    ++number;
    openings.label(game);
    if (!player.empty() && !side_of_player(game, player)) return {};
    for (const std::string& warning : game.warnings)
      std::cerr << fmt::format("Warning: game {}. {}\n", number, warning);
    if (game.error)
      report.leave_out(fmt::format("Game {} cannot be read. {}", number, describe(*game.error)));
    if (game.error) return print_broken(invocation, game, number), Result<>();
    return loop.wait_for(judge.review(game)).map([&](const GameReview& review) {
      if (!player.empty()) report.add(game, review, number);
      ReviewView view = ReviewView::of(game, review);
      if (!invocation.has("--pgn")) (void)loop.wait_for(advice.add_to(view));
      Json json = to_json(slot_of(view));
      json["engine"] = to_json(slot_of(review.engine));
      if (const auto* opening = openings.along(game.start, game.tree.main_line()))
        json["opening"] = to_json(slot_of(OpeningName::of(opening)));
      print_review(invocation, json);
    });
  });
  if (!done || player.empty()) return done;
  const Json json = to_json(slot_of(report.view()));
  if (json["games"] == 0)
    return bad_request(fmt::format("No game names \"{}\" as White or Black.", excerpt(player)));
  (invocation.has("--pgn") ? std::cerr : std::cout)
      << (invocation.has("--json") ? to_text({{"report", json}}) + "\n" : report_text(json));
  return {};
}

Exit review(Invocation& invocation) {
  if (invocation.has("--json") && invocation.has("--pgn"))
    return bad_request("Give --json or --pgn, not both.");
  Environment& settings = invocation.settings;
  settings.overlook_file();
  AnalysisConfig config = AnalysisConfig::read(settings);
  // Nobody is playing here, so the review may have every core and every worker.
  if (!settings.text("CHESS_ENGINE_THREADS"))
    config.threads = std::max(std::thread::hardware_concurrency(), 1U);
  if (config.external) ++config.external->workers;
  const Profile profile = settings.choice<Profile>("--profile").value_or(Profile::Quick);
  const std::optional<int> rating = settings.integer("--rating", 1, int(rule::kAnyRating.most));
  EventLoop loop;
  const auto file = settings.verdict().and_then(
      [&] { return open_database(invocation.text("--db", kInMemory), loop); });
  const auto host = file ? AnalysisHost::start(config, loop) : fail(file.error());
  if (!host) return fail(host.error());

  const Analysts analysts{(*host)->builtin(), (*host)->ports().external};
  NoStore nowhere(loop);
  SqliteStore store(**file);
  Archive archive(loop, invocation.has("--db") ? static_cast<Store&>(store) : nowhere, {});
  const OpeningBook openings(starter_asset("openings"));
  const Searches::Plan plan{analysts[analysts.usual],
                            config.settings.budget_of(profile, analysts.usual)};
  Predictor predictor(read_embedded_asset, analysts.builtin);
  const auto predict = [&](Line line, int modelled) {
    return predictor.predict(std::move(line), modelled, Analyst::Urgency::Review, 0);
  };
  return review_file(invocation, loop, {plan, openings, archive, loop}, {predict, rating})
      .map(success);
}

}  // namespace

void add_review_command(Commands& commands) {
  commands.push_back(
      {"review",
       "Judge every move of a PGN file's games here, with no relay",
       {kPgnFileOption,
        kEncodingOption,
        {"--json", "Print one JSON line for each game", Option::Flag},
        {"--pgn", "Print the games with the review's notes", Option::Flag},
        {"--profile", "instant, quick or deep; default quick"},
        {"--player", "Review only this player's games, and end with a report on them"},
        {"--rating",
         "Say how many players of this rating find each better move; default the game's"},
        {"--reproducible", "Every review is, with this or without", Option::Flag,
         "CHESS_IS_REPRODUCIBLE"},
        {"--threads", "For our own engine; default every core", Option::Value,
         "CHESS_ENGINE_THREADS"},
        kStockfishOption,
        {"--db", "A database to keep checkpoints in, so that a second run goes on from them"}},
       review});
}

}  // namespace rookery::cli
