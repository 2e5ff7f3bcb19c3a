// The tools that ask the engine about a position.

#include <fmt/format.h>

#include "analysis/tools/parts.hpp"
#include "notation/fen.hpp"

namespace rookery {
namespace {

constexpr int kUsualDepth = 16;

/// How strongly the engine plays for a tab's agent. Advice never uses it.
struct PlayStrength {
  Strength strength{kStrongestLevel};
  int depth = kUsualDepth;
  int movetime_ms = 1500;
};

struct PositionQuery {
  LineArguments position;
  std::vector<LineArguments> positions;
  Effort effort;
  std::optional<int> multi_pv;
  std::string purpose;
  bool progressive = false;
  std::string context;
  std::string analysis_id;

  void list(Fields& fields) {
    position.list(fields, "Default: the board that is showing");
    fields("positions", positions, rule::about("A batch, instead of fen").up_to(32));
    fields("depth", effort.depth, rule::kDepth.about("Default 16"));
    fields("multiPv", multi_pv, rule::between(1, 5, "Lines; default 3").clamped());
    fields("movetimeMs", effort.movetime_ms, rule::kMovetime.about("Overrides depth"));
    fields("profile", effort.profile, rule::kProfile);
    fields("purpose", purpose,
           rule::one_of("coach play", "play: one move at the strength you set"));
    fields("progressive", progressive,
           rule::about("Answer at once, with the deeperId of a deeper analysis"));
    fields("context", context, rule::kName.about("Cancels your last request of this name"));
    fields("analysis_id", analysis_id, rule::kId.about("Fetch an analysis again, or a deeper one"));
    effort.list_analyst(fields);
  }
};

struct NothingToAnalyze {
  std::string_view outcome = "game-over";
  std::string_view message = "There is nothing to analyse.";
  std::string status;
  std::string fen;

  ROOKERY_FIELDS(outcome, message, status, fen)
};

using Finding = std::variant<PositionAnalysis, UnfinishedAnalysis, NothingToAnalyze, Refusal>;

struct OneFinding {
  Spread<Finding> finding;
  IfAny<std::string> deeper_id;
  IfAny<std::string> context;

  ROOKERY_FIELDS(finding, deeper_id, context)
};

struct Findings {
  std::vector<Finding> results;

  ROOKERY_FIELDS(results)
};

std::optional<Finding> if_game_over(const Line& line) {
  const auto outcome = line.outcome(DrawRule::Claim);
  if (!outcome) return std::nullopt;
  return NothingToAnalyze{.status = describe(*outcome), .fen = to_fen(line.position())};
}

/// `otherwise` is the budget if the caller has named none.
Result<Analyses::SharedSearch> begin_search(Analyzer& analyzer, const Call& call,
                                            const PositionQuery& query, const Line& line,
                                            Effort effort, std::optional<Profile> otherwise,
                                            Analyst::Urgency urgency = Analyst::Urgency::Advice) {
  if (!effort.names_budget()) effort.profile = otherwise;
  return analyzer.request_for(call, line, effort, kUsualDepth).map([&](auto asked) {
    asked.second.lines = query.multi_pv.value_or(analyzer.analysts.settings.lines);
    return analyzer.analyses.begin(asked.first, asked.second, urgency);
  });
}

/// Fills the places in `results` that have a search. What is still running at the end of the wait
/// goes on by itself, if there is room.
Task<> await_searches(Analyses& analyses, const Call& call,
                      const std::map<std::size_t, Analyses::SharedSearch>& searches,
                      std::vector<Finding>& results) {
  const auto all = [&]() -> Task<> {
    for (const auto& entry : searches) co_await entry.second->result();
  };
  co_await beats(all(), call.patience());
  for (const auto& [place, search] : searches) {
    if (search->outcome) {
      results[place] = PositionAnalysis::of(co_await *search->outcome);
    } else if (analyses.keep_running(search)) {
      results[place] = UnfinishedAnalysis{search->id};
    } else {
      results[place] =
          Refusal::of({"capacity", "Too many analyses are running unattended. Ask again later."});
    }
  }
}

Task<Findings> analyze_batch(Analyzer& analyzer, Call& call, const PositionQuery& query) {
  if (query.position.names_start() || !query.position.moves.empty() || query.progressive)
    co_return bad_request("positions goes without fen, moves and progressive.");
  Findings found;
  std::map<std::size_t, Analyses::SharedSearch> searches;
  for (const LineArguments& position : query.positions) {
    const Result<Line> line = co_await attempt(position.line(call));
    const std::optional<Finding> known = line ? if_game_over(*line) : Refusal::of(line.error());
    if (!known)
      searches[found.results.size()] =
          co_await begin_search(analyzer, call, query, *line, query.effort, Profile::Quick);
    found.results.push_back(known.value_or(Finding()));
  }
  co_await await_searches(analyzer.analyses, call, searches, found.results);
  co_return found;
}

/// Callers who can be told apart do not cancel each other's requests.
std::string context_of(const Call& call, const PositionQuery& query) {
  return call.principal.identity_key + "\n" + query.context;
}

Task<OneFinding> analyze_one(Analyzer& analyzer, Call& call, const PositionQuery& query,
                             const Line& line) {
  const Effort instant{Profile::Instant, {}, {}, query.effort.analyst, query.effort.reproducible};
  std::map<std::size_t, Analyses::SharedSearch> searches;
  searches[0] = co_await begin_search(analyzer, call, query, line,
                                      query.progressive ? instant : query.effort, {});
  OneFinding found{.context = query.context};
  if (query.progressive) {
    const auto deeper = co_await begin_search(analyzer, call, query, line, query.effort,
                                              Profile::Deep, Analyst::Urgency::Review);
    if (analyzer.analyses.keep_running(deeper)) {
      found.deeper_id = deeper->id;
      if (!query.context.empty()) analyzer.contexts[context_of(call, query)].deeper_id = deeper->id;
    } else {
      call.warn("Too many analyses are running, so there is no deeper one.");
    }
  }
  std::vector<Finding> results(1);
  co_await await_searches(analyzer.analyses, call, searches, results);
  found.finding = std::move(results[0]);
  co_return found;
}

Task<OneFinding> choose_move(Analyzer& analyzer, Call& call, const PositionQuery& query,
                             const Line& line) {
  const PlayStrength settings = call.tab->state<PlayStrength>();
  Effort effort = query.effort;
  effort.analyst = AnalystKind::Builtin;
  effort.reproducible = false;
  SearchRequest request =
      (co_await analyzer.request_for(call, line, effort, settings.depth)).second;
  if (!effort.movetime_ms) request.budget.time = settings.movetime_ms;
  settings.strength.apply(request);
  SearchReport report =
      co_await search_with(analyzer.analysts.builtin, std::move(request), Analyst::Urgency::Advice);
  Random random(call.host.random());
  report.lines = {settings.strength.choose(line.position(), report, random)};
  PositionAnalysis chosen = PositionAnalysis::of(
      {.position = line.position(), .engine = own_identity(), .report = std::move(report)});
  chosen.purpose = "play";
  chosen.skill_level = settings.strength.skill();
  co_return {Finding(std::move(chosen))};
}

/// Cancels what the context's last request is still doing, and fails when the next one comes.
Task<> hold_context(Analyzer& analyzer, std::string name) {
  std::erase_if(analyzer.contexts, [&](const auto& entry) {
    return entry.second.is_superseded.expired() &&
           !analyzer.analyses.running(entry.second.deeper_id);
  });
  const auto is_superseded = std::make_shared<bool>();
  const Analyzer::Context older = std::exchange(analyzer.contexts[name], {is_superseded});
  analyzer.analyses.let_go(older.deeper_id);
  if (const auto flag = older.is_superseded.lock()) *flag = true;
  analyzer.context_taken.emit();
  co_await analyzer.context_taken.until([&] { return *is_superseded; });
  co_await fail("superseded", "A newer request has taken over this context.");
}

using PositionAnswer = std::variant<OneFinding, Findings>;

Task<PositionAnswer> analyze_as_asked(Analyzer& analyzer, Call& call, const PositionQuery& query) {
  // The request that this one supersedes lets go of its search first.
  if (!query.context.empty()) co_await sleep_for(call.host.clock, 0);
  if (!query.positions.empty()) co_return co_await analyze_batch(analyzer, call, query);
  const Line line = co_await query.position.line(call);
  if (auto over = if_game_over(line)) co_return OneFinding{*over};
  const auto analyze = query.purpose == "play" ? choose_move : analyze_one;
  co_return co_await while_current(call, !query.position.names_start(),
                                   analyze(analyzer, call, query, line));
}

Task<PositionAnswer> analyze_position(Analyzer& analyzer, Call& call, const PositionQuery& given) {
  if (!given.analysis_id.empty()) {
    co_return std::visit([](auto found) { return OneFinding{Finding(std::move(found))}; },
                         co_await fetch_analysis(analyzer, call, given.analysis_id));
  }
  co_await analyzer.analysts.choose(given.effort.analyst);
  if (given.context.empty()) co_return co_await analyze_as_asked(analyzer, call, given);
  co_return *co_await unless(hold_context(analyzer, context_of(call, given)),
                             analyze_as_asked(analyzer, call, given));
}

struct StrengthSettings {
  std::optional<int> skill_level;
  std::optional<int> depth;
  std::optional<int> movetime_ms;

  void list(Fields& fields) {
    fields("skillLevel", skill_level,
           rule::between(0, kStrongestSkill, "20 is full strength").clamped());
    fields("depth", depth, rule::kDepth);
    fields("movetimeMs", movetime_ms, rule::kMovetime);
  }
};

struct StrengthUpdate {
  std::string_view outcome = "settings-updated";
  StrengthSettings settings;
  std::string approximate_strength;
  std::string_view strength_note =
      "Applies to chess-analyze-position with purpose play. Advice stays at full strength.";

  ROOKERY_FIELDS(outcome, settings, approximate_strength, strength_note)
};

Task<StrengthUpdate> set_engine_strength(Analyzer& /*analyzer*/, Call& call,
                                         const StrengthSettings& given) {
  auto& [strength, depth, movetime_ms] = call.tab->state<PlayStrength>();
  if (given.skill_level) strength = Strength::from_skill(*given.skill_level);
  depth = given.depth.value_or(depth);
  movetime_ms = given.movetime_ms.value_or(movetime_ms);
  co_return {.settings = {strength.skill(), depth, movetime_ms},
             .approximate_strength =
                 fmt::format("Engine level {:.0f} of {}", strength.level(), kStrongestLevel)};
}

}  // namespace

Task<std::variant<PositionAnalysis, UnfinishedAnalysis>> fetch_analysis(
    Analyzer& analyzer, Call& call, std::string id, std::optional<double> timeout_seconds) {
  if (const Analyses::SharedSearch search = analyzer.analyses.running(id)) {
    if (!co_await unless(call.patience(timeout_seconds), search->result()))
      co_return UnfinishedAnalysis{id};
  }
  PositionAnalysis found = PositionAnalysis::of(co_await analyzer.analyses.find(id));
  found.state = JobState::Done;
  co_return found;
}

void add_search_tools(Catalogue& catalogue) {
  catalogue.add_tool({"analyze_position", "board analysis",
                      "Search a chess position and rank its best moves, with scores from White's "
                      "side and the motifs that each line shows. Nothing is played.",
                      analyze_position, Tool::Reads, kNeedsEngine});
  catalogue.add_tool({"chess-set-engine-strength", "board",
                      "Make yourself a beatable opponent: weakens the moves that "
                      "chess-analyze-position picks with purpose play, and never its advice.",
                      set_engine_strength});
}

}  // namespace rookery
