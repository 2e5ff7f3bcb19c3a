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

void Call::reply(Json data, std::string text, std::optional<Scene> picture) {
  finish({std::move(data), std::move(text), picture, player_of_});
}

void Call::hold(Pending work) {
  if (is_open()) work_.push_back(std::move(work));
}

void Call::offload(std::function<void()> work, std::function<void()> done) {
  if (services.ports.pool == nullptr) {
    work();
    return done();
  }
  hold(services.ports.pool->run(
      std::move(work),
      [this, done = std::move(done)](const Result<>& ran) { ran ? done() : refuse(ran.error()); }));
}

void Call::cancel() {
  on_reply_ = nullptr;
  const std::vector<Pending> dropped = std::exchange(work_, {});
}

void Call::finish(Reply reply) {
  if (!is_open()) return;
  if (!warnings_.empty()) {
    reply.data["warnings"] = warnings_;
    if (!reply.text.empty()) reply.text += "\nWarning: " + join(warnings_, " ");
  }
  const auto on_reply = std::move(on_reply_);
  cancel();
  on_reply(std::move(reply));
}

std::string Tool::page_name() const {
  std::string kebab(name);
  std::replace(kebab.begin(), kebab.end(), '_', '-');
  return kebab.starts_with("chess-") ? kebab : "chess-" + kebab;
}

bool Tool::is_in(ToolSet set) const {
  return std::find(sets.begin(), sets.end(), set) != sets.end();
}

bool Tool::takes_document() const {
  return std::any_of(parameters.begin(), parameters.end(),
                     [](const Parameter& parameter) { return parameter.is_document; });
}

}  // namespace rookery
