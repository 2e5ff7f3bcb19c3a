// The tools that review games, and follow the jobs that do it.

#include "notation/pgn_writer.hpp"
#include "play/game/game_pgn.hpp"
#include "play/shared/guide.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/laboratory.hpp"
#include "toolbox/reviewing.hpp"
#include "toolbox/searching.hpp"

namespace rookery {
namespace {

void review_played_game(const CallPtr& call, const Game& game) {
  if (!game.shows_evaluation() && game.require_chess())
    return call->refuse(fail("forbidden", "This game hides the evaluation until it ends."));
  const auto pgn = game_to_pgn(game, true, call->services.ports.openings);
  pgn ? review_pgn(call, *pgn) : call->refuse(pgn.error());
}

void review_game(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  const Desk& desk = call->services.desk;
  if (arguments.has("pgn")) return review_pgn(call, arguments.text("pgn"));
  if (arguments.has("game_id")) {
    return call->services.table.open(
        game_id_in(arguments.text("game_id")),
        Call::then(call, [call](const auto& live) { review_played_game(call, live->game()); }));
  }
  if (const PgnGame& shown = desk.analysis_board.game(); !shown.tree.main_line().empty())
    return review_pgn(call, write_pgn(shown));
  if (desk.live()) return review_played_game(call, desk.game());
  call->refuse(bad_request("pgn is missing: give it, or a game_id."));
}

void write_stored_game(const CallPtr& call) {
  call->services.table.open(
      call->arguments.text("gameId"), Call::then(call, [call](const auto& live) {
        const auto pgn = game_to_pgn(live->game(), true, call->services.ports.openings);
        pgn ? call->reply({{"pgn", *pgn}}) : call->refuse(pgn.error());
      }));
}

void list_jobs(const CallPtr& call) {
  call->hold(call->services.lab.jobs.list(Call::then(call, [call](const auto& statuses) {
    Json jobs = Json::array();
    for (const JobStatus& status : statuses) jobs.push_back(status.to_json());
    call->reply({{"jobs", std::move(jobs)}});
  })));
}

void follow_analysis(const CallPtr& call, const std::string& id) {
  Analyses& analyses = call->services.lab.analyses;
  if (call->arguments.text("action") != "cancel" || !analyses.is_running(id))
    return reply_with_analysis(call, id);
  analyses.let_go(id, /*for_everyone=*/true);
  call->reply({{"analysisId", id}, {"state", name_of(JobState::Cancelled)}});
}

void analysis_job(const CallPtr& call) {
  Laboratory& lab = call->services.lab;
  const std::string& action = call->arguments.text("action");
  const std::string& id = call->arguments.text("job_id");
  if (action == "metrics") {
    Json metrics = lab.analyses.metrics();
    metrics["activeJobs"] = lab.jobs.active();
    metrics["mostJobs"] = lab.analysts.settings.most_jobs;
    return call->reply(std::move(metrics));
  }
  if (action == "list" || (action.empty() && id.empty())) return list_jobs(call);
  if (id.empty()) return call->refuse(bad_request("job_id is missing."));
  if (id.starts_with('a')) return follow_analysis(call, id);
  const auto reply =
      Call::then(call, [call](const Jobs::Answer& job) { reply_with_job(call, job); });
  call->hold(action == "cancel" ? lab.jobs.cancel(id, reply)
                                : lab.jobs.find(id, action == "resume", reply));
}

}  // namespace

void add_review_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  tools.push_back({
      .name = "review_game",
      .sets = {ToolSet::Analysis},
      .description =
          "Judge every move of a chess game: errors with the better move and why, accuracy, "
          "turning points and annotated PGN. Many games give one player's report. If "
          "it takes long you get a jobId for analysis_job.",
      .parameters = with_review_parameters(
          {document("pgn", "Default: the analysis board, or the open game"),
           text("game_id", 256, "A game played here, instead of pgn"),
           integer("game", 1, 1e7, "Only this game of the PGN, counted from 1")}),
      .run = review_game,
      .is_read_only = true,
      .uses_library = true,
      .needs = Assistance::Engine,
  });
  tools.push_back({
      .name = "analysis_job",
      .sets = {ToolSet::Analysis},
      .description = "Wait for a review or a deeper analysis and get its result, or with "
                     "timeout_seconds 0 its progress; cancel or resume it; list the jobs.",
      .parameters = {id_parameter("job_id", "A jobId or a deeperId"),
                     choice("action", {"status", "cancel", "resume", "list", "metrics"},
                            "Default status"),
                     review_detail_parameter(), timeout_parameter(), repertoire_owner_parameter()},
      .run = analysis_job,
      .uses_library = true,
      .needs = Assistance::Engine,
  });
  tools.push_back({
      .name = "desk_stored_pgn",
      .sets = {ToolSet::Desk},
      .parameters = {id_parameter("gameId", "").required()},
      .run = write_stored_game,
      .uses_library = true,
  });
}

}  // namespace rookery
