#pragma once

#include "models/prompt.hpp"
#include "tools/catalogue.hpp"

/// What a model that coaches is told, and what it may do.
namespace rookery {

/// The same for every conversation, so that it can be cached.
[[nodiscard]] std::string_view coach_instructions();

/// The page's own, under their names there. None of them plays, resigns or deletes a game.
[[nodiscard]] std::vector<OfferedTool> coach_tools(const Catalogue& catalogue);

/// What the page is to do about a call.
struct CallRuling {
  /// If it is not to be made: what the model is told.
  IfAny<std::string> refusal;
  /// If the person has to agree first: what they are asked.
  IfAny<std::string> consent;

  ROOKERY_FIELDS(refusal, consent)
};

[[nodiscard]] CallRuling rule_on(const ToolCall& call);

}  // namespace rookery
