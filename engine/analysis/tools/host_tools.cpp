// The tools whose answers depend on what the host has: its tablebases and its analysts.

#include "analysis/tools/parts.hpp"
#include "base/version.hpp"
#include "notation/fen.hpp"

namespace rookery {
namespace {

struct EndingToProbe {
  LineArguments position;
  Effort effort;

  void list(Fields& fields) {
    position.list(fields, "Default: the board that is showing");
    fields("profile", effort.profile, rule::about("For the estimate; default quick"));
    effort.list_analyst(fields);
  }
};

struct ExactEnding {
  bool available = true;
  std::string fen;
  Spread<ProbedEnding> probed;

  ROOKERY_FIELDS(available, fen, probed)
};

struct EstimatedEnding {
  struct Estimate {
    Spread<RankedLine> line;
    EngineIdentity engine;

    ROOKERY_FIELDS(line, engine)
  };

  bool available = false;
  std::string fen;
  std::optional<int> wdl;
  std::optional<int> dtz;
  std::string reason;
  std::optional<Estimate> estimate;

  ROOKERY_FIELDS(available, fen, wdl, dtz, reason, estimate)
};

Task<std::variant<ExactEnding, EstimatedEnding>> probe_endgame(Analyzer& analyzer, Call& call,
                                                               const EndingToProbe& given) {
  const Line line = co_await given.position.line(call);
  const Position position = line.position();
  EstimatedEnding inexact{.fen = to_fen(position),
                          .reason = "Tablebases need a relay with CHESS_SYZYGY_PATH set."};
  if (Tablebases* tables = analyzer.ports.tablebases) {
    const auto probed = co_await offload(
        call.host.pool, [tables, position] { return probe_with_moves(*tables, position); });
    if (probed) co_return ExactEnding{.fen = inexact.fen, .probed = *probed};
    inexact.reason = probed.error();
  }
  Effort effort = given.effort;
  effort.profile = effort.profile.value_or(Profile::Quick);
  const auto [analyst, request] = co_await analyzer.request_for(call, line, effort);
  if (line.outcome(DrawRule::Claim)) co_return inexact;
  const Analysis analysis = co_await analyzer.analyses.analyze(analyst, request);
  inexact.estimate = {rank_lines(position, analysis.report.lines)[0], analysis.engine};
  co_return inexact;
}

struct AnalystView {
  AnalystKind analyst;
  bool is_default;
  EngineIdentity engine;
  Dictionary<std::uint64_t> nodes;

  void list(Fields& fields) {
    fields("analyst", analyst);
    fields("default", is_default);
    list_fields(fields, engine);
    fields("nodes", nodes);
  }
};

struct Capabilities {
  std::string_view version;
  std::vector<AnalystView> analysts;
  Milliseconds search_time_ms;
  int search_depth;
  bool reproducible;
  std::size_t most_jobs;
  std::size_t most_games_in_a_job;
  std::optional<TablebaseFiles> tablebases;

  ROOKERY_FIELDS(version, analysts, search_time_ms, search_depth, reproducible, most_jobs,
                 most_games_in_a_job, tablebases)
};

Task<Capabilities> get_capabilities(Analyzer& analyzer, Call& /*call*/, const Nothing& /*given*/) {
  const Analysts& analysts = analyzer.analysts;
  const AnalysisSettings& settings = analysts.settings;
  Capabilities host{kVersion,
                    {},
                    settings.longest_search,
                    settings.deepest_search,
                    settings.is_reproducible,
                    settings.most_jobs,
                    kMostGamesInAJob};
  for (const AnalystKind kind : {AnalystKind::Builtin, AnalystKind::External}) {
    if (!analysts.choose(kind)) continue;
    host.analysts.push_back({kind, kind == analysts.usual, analysts[kind].identity()});
    for (const Profile profile : {Profile::Instant, Profile::Quick, Profile::Deep})
      host.analysts.back().nodes[name_of(profile)] = *settings.budget_of(profile, kind).nodes;
  }
  if (const Tablebases* tables = analyzer.ports.tablebases) host.tablebases = tables->diagnostics();
  co_return host;
}

}  // namespace

void add_host_tools(Catalogue& catalogue) {
  catalogue.add_tool({"probe_endgame", "analysis",
                      "The exact result of a chess ending and its best moves, from Syzygy tables. "
                      "Where none covers it, says so and gives the engine's estimate.",
                      probe_endgame, Tool::Reads, kNeedsEngine});
  catalogue.add_tool(
      {"get_capabilities", "analysis",
       "The analysts here with their budgets, and the tablebases with any files that are missing.",
       get_capabilities, Tool::Reads});
}

}  // namespace rookery
