// The tools whose answers depend on what the host has: its tablebases and its analysts.

#include "base/version.hpp"
#include "notation/fen.hpp"
#include "review/line_views.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/laboratory.hpp"
#include "toolbox/searching.hpp"

namespace rookery {
namespace {

void estimate_instead(const CallPtr& call, const Line& line, const std::string& reason) {
  const Json data = {{"available", false}, {"fen", to_fen(line.position())},
                     {"wdl", nullptr},     {"dtz", nullptr},
                     {"reason", reason},   {"estimate", nullptr}};
  const auto analyst = analyst_argument(*call);
  if (!analyst) return call->refuse(analyst.error());
  if (line.outcome(DrawRule::Claim)) return call->reply(data);
  const Profile profile = call->arguments.choice<Profile>("profile").value_or(Profile::Quick);
  const SearchRequest request{
      line, budget_of(*call, profile, *analyst), 1, {}, wants_reproducible(*call)};
  const auto reply = [call, data](const Analysis& analysis) {
    Json answer = data;
    answer["estimate"] = lines_json(analysis.position, analysis.report.lines)[0];
    answer["estimate"]["engine"] = engine_json(analysis.engine);
    call->reply(std::move(answer));
  };
  call->hold(call->services.lab.analyses.analyze(*analyst, request, Call::then(call, reply)));
}

void probe_endgame(const CallPtr& call) {
  const auto line = history_argument(*call, call->arguments);
  if (!line) return call->refuse(line.error());
  Tablebases* tables = call->services.lab.tablebases;
  if (tables == nullptr)
    return estimate_instead(call, *line, "Tablebases need a relay with CHESS_SYZYGY_PATH set.");
  const auto found = std::make_shared<Result<Json, std::string>>();
  call->offload([tables, found,
                 position = line->position()] { *found = probe_with_moves(*tables, position); },
                [call, found, line = *line] {
                  if (!*found) return estimate_instead(call, line, found->error());
                  Json data = {{"available", true}, {"fen", to_fen(line.position())}};
                  data.update(**found);
                  call->reply(std::move(data));
                });
}

Json analyst_json(const Analysts& analysts, AnalystKind kind) {
  Json json = {{"analyst", name_of(kind)}, {"default", kind == analysts.usual}};
  json.update(engine_json(analysts[kind].identity()));
  for (const Profile profile : {Profile::Instant, Profile::Quick, Profile::Deep})
    json["nodes"][std::string(name_of(profile))] =
        *analysts.settings.budget_of(profile, kind).nodes;
  return json;
}

void get_capabilities(const CallPtr& call) {
  const Laboratory& lab = call->services.lab;
  const AnalysisSettings& settings = lab.analysts.settings;
  Json analysts = Json::array({analyst_json(lab.analysts, AnalystKind::Builtin)});
  if (lab.analysts.external != nullptr)
    analysts.push_back(analyst_json(lab.analysts, AnalystKind::External));
  call->reply({{"version", kVersion},
               {"analysts", std::move(analysts)},
               {"searchTimeMs", settings.longest_search},
               {"searchDepth", settings.deepest_search},
               {"reproducible", settings.is_reproducible},
               {"mostJobs", settings.most_jobs},
               {"mostGamesInAJob", kMostGamesInAJob},
               {"tablebases", lab.tablebases != nullptr ? lab.tablebases->diagnostics() : Json()}});
}

}  // namespace

void add_resource_tools(std::vector<Tool>& tools) {
  tools.push_back({
      .name = "probe_endgame",
      .sets = {ToolSet::Analysis},
      .description =
          "The exact result of a chess ending and its best moves, from Syzygy tables. Where "
          "none covers it, says so and gives the engine's estimate.",
      .parameters = with_analyst_parameters({parameter::fen("fen", "Default: the open game"),
                                             history_parameter(),
                                             profile_parameter("For the estimate; default quick")}),
      .run = probe_endgame,
      .is_read_only = true,
      .needs = Assistance::Engine,
  });
  tools.push_back({
      .name = "get_capabilities",
      .sets = {ToolSet::Analysis},
      .description = "The analysts here with their budgets, and the tablebases with any files that "
                     "are missing.",
      .run = get_capabilities,
      .is_read_only = true,
  });
}

}  // namespace rookery
