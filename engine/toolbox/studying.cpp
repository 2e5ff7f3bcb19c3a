#include "toolbox/studying.hpp"

#include "base/limits.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "play/game/chess_view.hpp"
#include "study/moves.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/toolbox.hpp"

namespace rookery {

Parameter learner_parameter() {
  return parameter::text("learner", limits::kNameCharacters,
                         "Whose history; a new name starts one");
}

std::string learner_name(const Call& call) {
  for (const std::string& given : {call.arguments.text("learner"), call.services.desk.learner}) {
    if (std::string name = on_one_line(given); !name.empty()) return name;
  }
  return std::string(kDefaultLearner);
}

void add_study_tool(std::vector<Tool>& tools, Tool tool) {
  tool.sets = {ToolSet::Study};
  tool.parameters.push_back(learner_parameter());
  tool.uses_library = true;
  tools.push_back(std::move(tool));
}

void try_study(const CallPtr& call, Study edit, const std::function<void(Result<Json>)>& done) {
  const Services& services = call->services;
  const auto made = std::make_shared<Result<Json>>();
  // It may run on the pool, so it reads nothing that the desk or the study room can change.
  const auto sit = [made, edit = std::move(edit), now = services.ports.clock.now(),
                    seed = services.ports.random(), learner = learner_name(*call),
                    offset = services.desk.utc_offset_minutes, library = &services.study.library,
                    pools_library = services.study.pools_library](Notes& notes) -> Result<> {
    Sitting sitting{notes,        notes.is_offloaded() ? pools_library->get() : *library,
                    {},           now,
                    Random(seed), offset};
    sitting.seat(learner);
    *made = edit(sitting);
    return *made ? Result<>() : fail(made->error());
  };
  const auto answer = [made, done](const Result<>& stored) {
    done(stored ? std::move(*made) : fail(stored.error()));
  };
  call->hold(Notes::edit(services.study.ports.notebook, sit, answer, {services.ports.pool, false}));
}

void study(const CallPtr& call, Study edit, const std::function<void(Json)>& done) {
  try_study(call, std::move(edit), [call, done](Result<Json> made) {
    if (!made) return call->refuse(made.error());
    done ? done(std::move(*made)) : call->reply(std::move(*made));
  });
}

void publish_change(const Call& call) {
  call.services.desk.publish("study", {{"learner", learner_name(call)}});
}

void consult(const CallPtr& call, std::string_view tool, Json arguments,
             const std::function<void(const Json&)>& done) {
  Caller caller = call->caller;
  caller.reads_text = false;
  caller.detail = Detail::Full;
  const auto take = [call, done](const Reply& reply) {
    if (!reply.is_error()) return done(reply.data);
    call->refuse(fail(reply.data["error"], reply.text));
  };
  for (const char* name : {"pgn", "game_id", "job_id", "profile"}) {
    if (call->arguments.has(name)) arguments[name] = call->arguments.text(name);
  }
  call->hold(call->services.toolbox.call(tool, arguments, take, std::move(caller)));
}

Json question_about(const Line& line) {
  return {{"fen", to_exact_fen(line.start())},
          {"moves", line_to_uci(line.start(), line.moves())},
          {"profile", name_of(Profile::Quick)}};
}

void analyze_line(const CallPtr& call, const Line& line,
                  const std::function<void(const Json&)>& done) {
  if (const auto outcome = line.outcome(DrawRule::Claim))
    return call->refuse(conflict("There is no move to find. " + describe(*outcome)));
  consult(call, "analyze_position", question_about(line), [call, done](const Json& analysis) {
    if (analysis.contains("lines") && !analysis["lines"].empty()) return done(analysis);
    call->refuse(fail("capacity", "The engine has not answered yet. Ask again."));
  });
}

std::vector<Parameter> with_line_parameters(std::vector<Parameter> own) {
  own.insert(own.begin(), {parameter::fen("fen", "Default: the standard start"),
                           parameter::moves(limits::kGamePlies, "Played from there; SAN or UCI")});
  return own;
}

bool names_line(const Call& call) {
  return call.arguments.has("fen") || call.arguments.mentions("moves");
}

Result<Line> study_line(Call& call) {
  const Arguments& arguments = call.arguments;
  const Desk& desk = call.services.desk;
  const bool means_open_game =
      !arguments.mentions("moves") && desk.live() && desk.game().require_chess();
  if (arguments.has("fen") || means_open_game) return history_argument(call, arguments);
  return read_line("", join(arguments.texts("moves"), ","));
}

Json study_board_json(const Line& line) {
  const Position& position = line.position();
  return {{"fen", to_exact_fen(position)},     {"turn", name_of(position.turn())},
          {"check", check_json(position)},     {"lastMove", last_move_json(line)},
          {"targets", targets_json(position)}, {"promoting", promoting_json(position)}};
}

}  // namespace rookery
