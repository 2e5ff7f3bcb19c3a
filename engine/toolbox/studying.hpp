#pragma once

#include "study/sitting.hpp"
#include "toolbox/tool.hpp"

/// What the study tools have in common.
namespace rookery {

[[nodiscard]] Parameter learner_parameter();
/// The call's, else the desk's, else the default.
[[nodiscard]] std::string learner_name(const Call& call);

/// Adds `tool` to the study set, with `learner` as its last parameter.
void add_study_tool(std::vector<Tool>& tools, Tool tool);

/// An edit of the notes: see Notes. It may run on another thread, so of its call it reads only
/// the arguments.
using Study = std::function<Result<Json>(Sitting&)>;

/// Hands `done` what `edit` made, once its changes are stored.
void try_study(const CallPtr& call, Study edit, const std::function<void(Result<Json>)>& done);
/// The same, where a failure answers the call. Without `done`, so does what was made.
void study(const CallPtr& call, Study edit, const std::function<void(Json)>& done = {});

/// Tells a page that a learner's records have changed.
void publish_change(const Call& call);

/// Calls another tool as the same caller, so that their limits hold there too. The call's game and
/// profile go along, and a failure answers the call.
void consult(const CallPtr& call, std::string_view tool, Json arguments,
             const std::function<void(const Json&)>& done);
/// The arguments with which to ask an analysis tool about `line`.
[[nodiscard]] Json question_about(const Line& line);
/// Consults `analyze_position`. Refuses a position in which the game is over.
void analyze_line(const CallPtr& call, const Line& line,
                  const std::function<void(const Json&)>& done);

/// `fen` and `moves`, before a tool's own.
[[nodiscard]] std::vector<Parameter> with_line_parameters(std::vector<Parameter> own);
[[nodiscard]] bool names_line(const Call& call);
/// `moves` start from `fen` or the standard start. With neither, it is the open game.
[[nodiscard]] Result<Line> study_line(Call& call);

/// All that a page needs to show the line's last position and take a move there.
[[nodiscard]] Json study_board_json(const Line& line);

}  // namespace rookery
