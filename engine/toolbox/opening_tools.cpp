// The tools that look up openings and repertoires.

#include "notation/move_writer.hpp"
#include "study/explorer.hpp"
#include "study/repertoire.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/study_room.hpp"
#include "toolbox/studying.hpp"

namespace rookery {
namespace {

void find_opening(const CallPtr& call) {
  const auto line = study_line(*call);
  if (!line) return call->refuse(line.error());
  study(call, [call, line = *line](Sitting& sitting) -> Json {
    if (!call->arguments.has("query")) return explorer_json(sitting, line);
    return {{"matches", matches_json(sitting, call->arguments.text("query"))}};
  });
}

void get_repertoire(const CallPtr& call) {
  const auto line = study_line(*call);
  if (!line) return call->refuse(line.error());
  study(call, [position = line->position()](Sitting& sitting) {
    return repertoire_json(sitting, position);
  });
}

void name_opening(const CallPtr& call) {
  const auto line = study_line(*call);
  if (!line) return call->refuse(line.error());
  const OpeningBook& book = call->services.study.library.openings();
  Json data = opening_json(book.along(line->start(), line->moves()));
  data["san"] = line_to_san(line->start(), line->moves());
  data["board"] = study_board_json(*line);
  call->reply(std::move(data));
}

}  // namespace

void add_opening_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  add_study_tool(
      tools, {
                 .name = "find_opening",
                 .description =
                     "The ECO code and name of a position, by any order of moves, with its known "
                     "continuations, plans (advice) and imported statistics. A listed move is "
                     "known, which does not make it good.",
                 .parameters =
                     with_line_parameters({text("query", 100, "Instead, search names and codes")}),
                 .run = find_opening,
                 .is_read_only = true,
                 .needs = Assistance::Engine,
             });
  add_study_tool(
      tools, {
                 .name = "get_repertoire",
                 .description =
                     "The moves that the learner has prepared in a position, with their sources "
                     "and notes, and the size of the repertoire.",
                 .parameters = with_line_parameters({}),
                 .run = get_repertoire,
                 .is_read_only = true,
                 .needs = Assistance::Engine,
             });
  tools.push_back({.name = "desk_opening",
                   .sets = {ToolSet::Desk},
                   .parameters = with_line_parameters({chess_variant_parameter()}),
                   .run = name_opening,
                   .uses_library = true});
}

}  // namespace rookery
