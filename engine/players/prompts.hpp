#pragma once

#include <string>
#include <vector>

#include "base/json_fwd.hpp"
#include "play/game/record.hpp"

/// What a model is told when it is asked for one move, with no memory of the last.
namespace rookery {

/// The same for every move of every game of its kind, so that it can be cached. In an arena a
/// model is told nothing of its opponent.
[[nodiscard]] std::string model_instructions(Variant variant, bool is_in_arena);

/// The JSON Schema of its answer. It never changes either, since each new one has to be compiled.
[[nodiscard]] Json answer_schema();

/// A briefing, and what went wrong with this turn's earlier answers.
[[nodiscard]] std::string with_feedback(std::string briefing,
                                        const std::vector<std::string>& feedback);

/// All in one, for a program that answers in lines. `preview_command` may be empty.
[[nodiscard]] std::string command_prompt(Variant variant, std::string_view turn,
                                         std::string_view picture_path,
                                         std::string_view preview_command);

}  // namespace rookery
