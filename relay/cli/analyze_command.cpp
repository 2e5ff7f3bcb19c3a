#include <fmt/format.h>

#include "cli/command.hpp"
#include "host/event_loop.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "review/evaluation.hpp"
#include "search/searcher.hpp"
#include "search/strength.hpp"

namespace rookery::cli {
namespace {

struct TimeKeeper : SearchHost {
  Milliseconds now() override { return steady_time(); }
};

std::string score_text(Score score) {
  const auto mate = moves_to_mate(score);
  if (!mate) return Evaluation(score, White).display();
  return fmt::format("{} in {}", score > 0 ? "mate" : "mated", std::abs(*mate));
}

Exit analyze(Invocation& invocation) {
  invocation.settings.overlook_file();
  const auto level = invocation.settings.integer("--level", kWeakestLevel, kStrongestLevel);
  const auto time = invocation.settings.integer("--time", 1, 3'600'000);
  const auto parsed = invocation.settings.verdict().and_then(
      [&] { return parse_fen(join(invocation.texts("fen"), " ")); });
  if (!parsed) return fail(parsed.error());
  for (const std::string& warning : parsed->warnings) fmt::print(stderr, "Warning: {}\n", warning);
  const Position& position = parsed->position;
  SearchRequest request{Line(position), {.time = time.value_or(5000)}};
  if (const auto outcome = request.line.outcome(DrawRule::Claim))
    return bad_request("There is nothing to analyse. " + describe(*outcome));
  Strength(level.value_or(9)).apply(request);

  TimeKeeper host;
  const SearchReport report = Searcher().search(request, host);
  const ScoredLine& best = report.lines[0];
  fmt::print("best: {} ({})  score: {}  depth: {}  nodes: {}  pv: {}\n",
             to_san(position, best.moves[0]), to_uci(position, best.moves[0]),
             score_text(best.score), report.depth, report.nodes,
             join(line_to_san(position, best.moves), " "));
  return 0;
}

}  // namespace

void add_analyze_command(Commands& commands) {
  commands.push_back({"analyze",
                      "Search a position here, with no relay. The score is the mover's",
                      {{"fen", "The position", Option::Many},
                       {"-l,--level", "1 to 10; default 9"},
                       {"--time", "The most milliseconds; default 5000"}},
                      analyze});
}

}  // namespace rookery::cli
