#pragma once

#include <string>
#include <string_view>

/// The words that introduce the study tools to an agent.
namespace rookery {

[[nodiscard]] std::string_view tutor_instructions();

/// A request for a lesson. Either argument may be empty.
[[nodiscard]] std::string tutor_prompt(std::string_view learner, std::string_view goal);

}  // namespace rookery
