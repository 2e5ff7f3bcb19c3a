#pragma once

#include "models/programs.hpp"
#include "models/relay_models.hpp"

namespace rookery {

/// Asks models and programs for their moves. Each program runs on a thread of its own, so that a
/// slow one holds up no other.
class RelayPlayers : public ExternalPlayers {
 public:
  RelayPlayers(EventLoop& loop, RelayModels& models, Programs programs);

  [[nodiscard]] Result<> admit(const ExternalPlayer& external) const override;
  [[nodiscard]] std::optional<std::int64_t> token_cap(const Game& game) const override;
  [[nodiscard]] Result<std::optional<Usage>> estimate(const Game& game) const override;
  Pending ask(const GameState& game, const Budget& budget,
              std::function<void(Answer)> done) override;
  [[nodiscard]] std::size_t backlog() const { return threads_.backlog(); }

 private:
  Task<Answer> ask_model(Question question);
  Task<Answer> ask_program(Question question);

  EventLoop& loop_;
  RelayModels& models_;
  Programs programs_;
  WorkerPool threads_;
};

}  // namespace rookery
