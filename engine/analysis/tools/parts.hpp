#pragma once

#include <variant>

#include "analysis/analyzer.hpp"

/// The parts of `add_analysis`, each beside its handlers, and what those share.
namespace rookery {

void add_search_tools(Catalogue& catalogue);
void add_verdict_tool(Catalogue& catalogue);
void add_commentary_tool(Catalogue& catalogue);
void add_prediction_tool(Catalogue& catalogue);
void add_advice_tools(Catalogue& catalogue);
void add_notation_tools(Catalogue& catalogue);
void add_review_tools(Catalogue& catalogue);
void add_picture_tool(Catalogue& catalogue);
void add_host_tools(Catalogue& catalogue);
void add_board_tool(Catalogue& catalogue);
void add_game_file_controls(Catalogue& catalogue);

/// If `is_about_open_game`, the work fails once that game's position changes.
template <class Value>
Task<Value> while_current(const Call& call, bool is_about_open_game, Task<Value> work) {
  if (!is_about_open_game || call.shown) co_return co_await std::move(work);
  co_return *co_await unless(OpenGame::of(*call.tab).require_same_position(), std::move(work));
}

/// A stored analysis, or one that is running once it ends or the caller can wait no longer.
Task<std::variant<PositionAnalysis, UnfinishedAnalysis>> fetch_analysis(
    Analyzer& analyzer, Call& call, std::string id, std::optional<double> timeout_seconds = {});

}  // namespace rookery
