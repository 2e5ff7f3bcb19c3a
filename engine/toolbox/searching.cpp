#include "toolbox/searching.hpp"

#include "notation/fen.hpp"
#include "review/line_views.hpp"
#include "toolbox/board_state.hpp"
#include "toolbox/laboratory.hpp"

namespace rookery {
namespace {

/// Callers with no identity cannot be told apart, so each of their calls takes its own turns.
std::uint64_t caller_number(const Call& call) {
  return call.caller.identity.empty() ? reinterpret_cast<std::uintptr_t>(&call)
                                      : seed_from(call.caller.identity);
}

}  // namespace

Parameter depth_parameter(std::string_view description) {
  return parameter::integer("depth", 4, 22, description).clamped();
}

Parameter movetime_parameter(std::string_view description) {
  return parameter::integer("movetimeMs", 100, kLongestSearch, description).clamped();
}

Parameter profile_parameter(std::string_view description) {
  return parameter::choice<Profile>("profile", description);
}

std::vector<Parameter> with_analyst_parameters(std::vector<Parameter> own) {
  own.push_back(parameter::choice<AnalystKind>("analyst", "See get_capabilities"));
  own.back().synonyms = {{"rookery", "builtin"}, {"stockfish", "external"}};
  own.push_back(parameter::flag("reproducible", "Search from an empty hash table"));
  return own;
}

Result<AnalystKind> analyst_argument(const Call& call) {
  return call.services.lab.analysts.choose(call.arguments.choice<AnalystKind>("analyst"));
}

bool wants_reproducible(const Call& call) {
  return call.arguments.flag("reproducible")
      .value_or(call.services.lab.analysts.settings.is_reproducible);
}

Budget budget_of(const Call& call, Profile profile, AnalystKind analyst) {
  return call.services.lab.analysts.settings.budget_of(profile, analyst);
}

Budget budget_argument(const Call& call, AnalystKind analyst, int default_depth) {
  const Arguments& arguments = call.arguments;
  const AnalysisSettings& settings = call.services.lab.analysts.settings;
  if (const auto time = arguments.integer("movetimeMs")) {
    return {.depth = settings.deepest_search,
            .time = std::min<Milliseconds>(*time, settings.longest_search)};
  }
  if (const auto profile = arguments.choice<Profile>("profile"); profile && !arguments.has("depth"))
    return settings.budget_of(*profile, analyst);
  return {.depth =
              std::min(arguments.integer("depth").value_or(default_depth), settings.deepest_search),
          .time = settings.longest_search};
}

void search_for(const CallPtr& call, AnalystKind analyst, SearchRequest request,
                const std::function<void(const SearchReport&)>& done) {
  request.caller = caller_number(*call);
  call->hold(call->services.lab.analysts[analyst].search(
      std::move(request), Analyst::Urgency::Advice, Call::then(call, done)));
}

void analyze_each(const CallPtr& call, AnalystKind analyst,
                  const std::vector<SearchRequest>& requests,
                  const std::function<void(std::size_t, const Analysis&)>& on_analysis,
                  const std::function<void()>& done) {
  if (requests.empty()) return done();
  const auto left = std::make_shared<std::size_t>(requests.size());
  for (std::size_t index = 0; index < requests.size(); ++index) {
    const auto take = [index, left, on_analysis, done](const Analysis& analysis) {
      on_analysis(index, analysis);
      if (--*left == 0) done();
    };
    SearchRequest request = requests[index];
    request.caller = caller_number(*call);
    call->hold(call->services.lab.analyses.analyze(analyst, request, Call::then(call, take)));
  }
}

void after_longest_wait(const CallPtr& call, std::function<void()> give_up) {
  const Caller& caller = call->caller;
  const auto seconds = call->arguments.number("timeout_seconds");
  if (!seconds && caller.waits_for_work) return;
  const Milliseconds wait =
      seconds ? std::min(Milliseconds(*seconds * 1000), caller.longest_wait) : caller.usual_wait;
  call->hold(call->services.ports.clock.after(wait, std::move(give_up)));
}

void refuse_when_outdated(const CallPtr& call) {
  Desk& desk = call->services.desk;
  if (!desk.live()) return;
  const auto refuse = [call] {
    call->refuse(fail("position_changed", "The position changed during the search. Ask again."));
  };
  call->hold(desk.on_replaced(refuse));
  call->hold(desk.live()->watch([&desk, refuse, fen = desk.game().board().fen()] {
    if (desk.game().board().fen() != fen) refuse();
  }));
}

Json analysis_json(const Analysis& analysis) {
  const Position& position = analysis.position;
  const SearchReport& report = analysis.report;
  return {{"fen", to_fen(position)},
          {"turn", initial_of(position.turn())},
          {"turnName", title_of(position.turn())},
          {"depthReached", report.depth},
          {"timeMs", report.elapsed},
          {"nodes", report.nodes},
          {"purpose", "coach"},
          {"skillLevel", kStrongestSkill},
          {"perspectiveNote", kPerspective},
          {"evaluation", score_json({report.lines[0].score, position.turn()})},
          {"lines", lines_json(position, report.lines)},
          {"bestMove", move_json(position, report.lines[0].moves[0])},
          {"engine", engine_json(analysis.engine)},
          {"analysisId", analysis.id.empty() ? Json() : Json(analysis.id)},
          {"cached", analysis.was_cached},
          {"reproducible", analysis.is_reproducible}};
}

void reply_with_analysis(const CallPtr& call, const std::string& id) {
  Analyses& analyses = call->services.lab.analyses;
  call->hold(analyses.find(id, Call::then(call, [call](const Analysis& analysis) {
                             Json data = analysis_json(analysis);
                             data["state"] = name_of(JobState::Done);
                             call->reply(std::move(data));
                           })));
  if (analyses.is_running(id))
    after_longest_wait(call, [call, id] { call->reply(running_analysis_json(id)); });
}

Json running_analysis_json(const std::string& id) {
  return {{"analysisId", id},
          {"state", name_of(JobState::Running)},
          {"message", "Still searching. Call analyze_position with this analysis_id."}};
}

}  // namespace rookery
