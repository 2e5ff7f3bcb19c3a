#pragma once

#include "host/scope.hpp"
#include "host/worker_pool.hpp"
#include "models/claude_player.hpp"
#include "models/openai_player.hpp"
#include "models/programs.hpp"

namespace rookery {

/// Takes each question to its player on a thread of its own, so that a slow one holds up no other,
/// and asks again after a fault that may pass.
class RelayPlayers : public ExternalPlayers {
 public:
  /// Without `may_spend`, no model is asked anything.
  RelayPlayers(EventLoop& loop, const ModelSettings& settings, bool may_spend, Programs programs);

  [[nodiscard]] Result<> admit(const ExternalPlayer& external) const override;
  [[nodiscard]] std::optional<std::int64_t> token_cap(const Game& game) const override;
  [[nodiscard]] Result<std::optional<Usage>> estimate(const Game& game) const override;
  Pending ask(const GameState& game, const Budget& budget,
              std::function<void(Answer)> done) override;
  [[nodiscard]] std::size_t backlog() const { return threads_.backlog(); }

 private:
  struct Errand : Scope {
    GameState game;
    Budget budget;
    std::function<void(Answer)> done;
    int retries = 0;
  };

  void attempt(const std::shared_ptr<Errand>& errand);
  void handle(const std::shared_ptr<Errand>& errand, const Setback& setback);
  [[nodiscard]] MoveSource& player_for(const ExternalPlayer& external);

  EventLoop& loop_;
  const ModelSettings& settings_;
  bool may_spend_;
  ClaudePlayer claude_{settings_};
  OpenAiPlayer openai_{settings_};
  Programs programs_;
  WorkerPool threads_;
};

}  // namespace rookery
