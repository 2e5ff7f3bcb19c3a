// The tools that ask the engine about a position.

#include <fmt/core.h>

#include "base/limits.hpp"
#include "notation/fen.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/laboratory.hpp"
#include "toolbox/searching.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLargestBatch = 32;
constexpr int kUsualDepth = 16;

std::optional<Json> game_over_json(const Line& line) {
  const auto outcome = line.outcome(DrawRule::Claim);
  if (!outcome) return std::nullopt;
  return Json{{"outcome", "game-over"},
              {"message", "There is nothing to analyse."},
              {"status", describe(*outcome)},
              {"fen", to_fen(line.position())}};
}

Budget budget_or(const Call& call, AnalystKind analyst, Profile otherwise) {
  const Arguments& arguments = call.arguments;
  return arguments.has("depth") || arguments.has("movetimeMs") || arguments.has("profile")
             ? budget_argument(call, analyst, kUsualDepth)
             : budget_of(call, otherwise, analyst);
}

/// Callers who can be told apart do not cancel each other's requests.
std::string context_of(const Call& call) {
  return call.caller.identity + "\n" + call.arguments.text("context");
}

SearchRequest request_for(const Call& call, const Line& line, const Budget& budget) {
  const int lines =
      call.arguments.integer("multiPv").value_or(call.services.lab.analysts.settings.lines);
  return {.line = line, .budget = budget, .lines = lines, .starts_fresh = wants_reproducible(call)};
}

void choose_move(const CallPtr& call, const Line& line) {
  const PlayStrength settings = call->services.desk.play_strength;
  SearchRequest request{line, budget_argument(*call, AnalystKind::Builtin, settings.depth)};
  if (!call->arguments.has("movetimeMs")) request.budget.time = settings.movetime;
  settings.strength.apply(request);
  search_for(call, AnalystKind::Builtin, std::move(request),
             [call, position = line.position(), strength = settings.strength](SearchReport report) {
               Random random(call->services.ports.random());
               report.lines = {strength.choose(position, report, random)};
               Json data = analysis_json(
                   {.position = position, .engine = own_identity(), .report = std::move(report)});
               data["purpose"] = "play";
               data["skillLevel"] = strength.skill();
               call->reply(std::move(data));
             });
}

/// What is still running at the end of the wait goes on by itself, if there is room.
Json unfinished_json(Analyses& analyses, const std::string& id) {
  if (analyses.keep_running(id)) return running_analysis_json(id);
  return to_reply({"capacity", "Too many analyses are running unattended. Ask again later."}).data;
}

/// Fills the nulls in `results`, one for each request.
void analyze_into(const CallPtr& call, AnalystKind analyst,
                  const std::vector<SearchRequest>& requests, Json results,
                  const std::function<void(Json)>& done) {
  Analyses& analyses = call->services.lab.analyses;
  std::vector<std::pair<std::size_t, std::string>> places;
  for (std::size_t place = 0; place < results.size(); ++place) {
    if (results[place].is_null())
      places.emplace_back(place, analyses.id_of(analyst, requests[places.size()]));
  }
  const auto filled = std::make_shared<Json>(std::move(results));
  after_longest_wait(call, [&analyses, places, filled, done] {
    for (const auto& [place, id] : places) {
      if ((*filled)[place].is_null()) (*filled)[place] = unfinished_json(analyses, id);
    }
    done(*filled);
  });
  analyze_each(
      call, analyst, requests,
      [places, filled](std::size_t index, const Analysis& analysis) {
        (*filled)[places[index].first] = analysis_json(analysis);
      },
      [filled, done] { done(*filled); });
}

void analyze_batch(const CallPtr& call, AnalystKind analyst) {
  const Arguments& arguments = call->arguments;
  if (arguments.has("fen") || arguments.has("moves") || arguments.flag("progressive") == true)
    return call->refuse(bad_request("positions goes without fen, moves and progressive."));
  const Budget budget = budget_or(*call, analyst, Profile::Quick);
  Json results = Json::array();
  std::vector<SearchRequest> requests;
  for (const Arguments& position : arguments.objects("positions")) {
    const auto line = history_argument(*call, position);
    results.push_back(line ? game_over_json(*line).value_or(Json()) : to_reply(line.error()).data);
    if (results.back().is_null()) requests.push_back(request_for(*call, *line, budget));
  }
  analyze_into(call, analyst, requests, std::move(results), [call](Json filled) {
    call->reply({{"results", std::move(filled)}});
  });
}

/// Returns the id of the deeper analysis, or nothing if there is no room for it.
std::string start_deeper(const Call& call, AnalystKind analyst, const SearchRequest& request) {
  Analyses& analyses = call.services.lab.analyses;
  const Pending until_kept = analyses.analyze(
      analyst, request, [](const auto& /*analysis*/) {}, Analyst::Urgency::Review);
  const std::string id = analyses.id_of(analyst, request);
  return analyses.keep_running(id) ? id : "";
}

void analyze_one(const CallPtr& call, AnalystKind analyst, const Line& line) {
  const Arguments& arguments = call->arguments;
  const bool is_progressive = arguments.flag("progressive").value_or(false);
  const Budget first = is_progressive ? budget_of(*call, Profile::Instant, analyst)
                                      : budget_argument(*call, analyst, kUsualDepth);
  const auto deeper_id = std::make_shared<std::string>();
  analyze_into(call, analyst, {request_for(*call, line, first)}, Json::array({nullptr}),
               [call, deeper_id](Json results) {
                 if (!deeper_id->empty()) results[0]["deeperId"] = *deeper_id;
                 if (call->arguments.has("context"))
                   results[0]["context"] = call->arguments.text("context");
                 call->reply(std::move(results[0]));
               });
  if (!is_progressive) return;
  const Budget deeper = budget_or(*call, analyst, Profile::Deep);
  *deeper_id = start_deeper(*call, analyst, request_for(*call, line, deeper));
  if (deeper_id->empty()) call->warn("Too many analyses are running, so there is no deeper one.");
  if (arguments.has("context"))
    call->services.lab.contexts[context_of(*call)].deeper_id = *deeper_id;
}

/// Cancels what the context's last request is still doing.
void take_over_context(const CallPtr& call) {
  Laboratory& lab = call->services.lab;
  std::erase_if(lab.contexts, [&](const auto& entry) {
    return entry.second.call.expired() && !lab.analyses.is_running(entry.second.deeper_id);
  });
  const Laboratory::Context older = std::exchange(lab.contexts[context_of(*call)], {call, ""});
  lab.analyses.let_go(older.deeper_id);
  if (const CallPtr other = older.call.lock())
    other->refuse(fail("superseded", "A newer request has taken over this context."));
}

void analyze_position(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  if (arguments.has("analysis_id")) return reply_with_analysis(call, arguments.text("analysis_id"));
  const auto analyst = analyst_argument(*call);
  if (!analyst) return call->refuse(analyst.error());
  if (arguments.has("context")) take_over_context(call);
  if (arguments.has("positions")) return analyze_batch(call, *analyst);
  const auto line = history_argument(*call, arguments);
  if (!line) return call->refuse(line.error());
  if (auto over = game_over_json(*line)) return call->reply(std::move(*over));
  if (!arguments.has("fen")) refuse_when_outdated(call);
  arguments.text("purpose") == "play" ? choose_move(call, *line)
                                      : analyze_one(call, *analyst, *line);
}

void set_engine_strength(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  PlayStrength& settings = call->services.desk.play_strength;
  if (const auto skill = arguments.integer("skillLevel"))
    settings.strength = Strength::from_skill(*skill);
  settings.depth = arguments.integer("depth").value_or(settings.depth);
  settings.movetime = arguments.integer("movetimeMs").value_or(settings.movetime);
  call->reply(
      {{"outcome", "settings-updated"},
       {"settings",
        {{"skillLevel", settings.strength.skill()},
         {"depth", settings.depth},
         {"movetimeMs", settings.movetime}}},
       {"approximateStrength",
        fmt::format("Engine level {:.0f} of {}", settings.strength.level(), kStrongestLevel)},
       {"strengthNote",
        "Applies to chess-analyze-position with purpose play. Advice stays at full strength."}});
}

}  // namespace

void add_search_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  tools.push_back({
      .name = "analyze_position",
      .sets = {ToolSet::Board, ToolSet::Analysis},
      .description =
          "Search a chess position and rank its best moves, with scores from White's side "
          "and the motifs that each line shows. Nothing is played.",
      .parameters = with_analyst_parameters(
          {fen("fen", "Default: the open game"), history_parameter(),
           objects("positions", kLargestBatch, {fen("fen", ""), history_parameter()},
                   "A batch, instead of fen"),
           depth_parameter("Default 16"), integer("multiPv", 1, 5, "Lines; default 3").clamped(),
           movetime_parameter("Overrides depth"), profile_parameter(),
           choice("purpose", {"coach", "play"}, "play: one move at the strength you set"),
           flag("progressive", "Answer at once, with the deeperId of a deeper analysis"),
           text("context", limits::kNameCharacters, "Cancels your last request of this name"),
           id_parameter("analysis_id", "Fetch an analysis again, or a deeper one")}),
      .run = analyze_position,
      .is_read_only = true,
      .needs = Assistance::Engine,
  });
  tools.push_back({
      .name = "chess-set-engine-strength",
      .sets = {ToolSet::Board},
      .description = "Make yourself a beatable opponent: weakens the moves that "
                     "chess-analyze-position picks with purpose play, and never its advice.",
      .parameters = {integer("skillLevel", 0, kStrongestSkill, "20 is full strength").clamped(),
                     depth_parameter(""), movetime_parameter("")},
      .run = set_engine_strength,
  });
}

}  // namespace rookery
