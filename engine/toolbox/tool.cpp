#include "toolbox/tool.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rookery {

Reply to_reply(const Failure& failure) {
  Reply reply{{{"isError", true}, {"error", failure.code}, {"message", failure.message}},
              failure.message};
  if (!failure.candidates.empty()) reply.data["candidates"] = failure.candidates;
  if (!failure.legal_moves.empty()) {
    reply.data["legalMoves"] = failure.legal_moves;
    reply.text += " Legal moves: " + join(failure.legal_moves, " ");
  }
  return reply;
}

void Call::reply(Json data, std::string text) {
  finish({std::move(data), std::move(text)});
}

void Call::hold(Pending work) {
  if (is_open()) work_.push_back(std::move(work));
}

void Call::cancel() {
  on_reply_ = nullptr;
  const std::vector<Pending> dropped = std::exchange(work_, {});
}

void Call::finish(Reply reply) {
  if (!is_open()) return;
  if (!warnings_.empty()) reply.data["warnings"] = warnings_;
  const auto on_reply = std::move(on_reply_);
  cancel();
  on_reply(std::move(reply));
}

std::string Tool::page_name() const {
  std::string kebab(name);
  std::replace(kebab.begin(), kebab.end(), '_', '-');
  return kebab.starts_with("chess-") ? kebab : "chess-" + kebab;
}

const std::vector<Tool>& catalogue() {
  static const std::vector<Tool> kTools = [] {
    std::vector<Tool> tools;
    add_board_tools(tools);
    add_game_tools(tools);
    add_search_tools(tools);
    add_coaching_tools(tools);
    add_notation_tools(tools);
    add_desk_tools(tools);
    return tools;
  }();
  return kTools;
}

}  // namespace rookery
