#pragma once

#include "play/table/live_game.hpp"

namespace rookery {

class Bridge;

/// Seats models in the page's own games. The host takes each question to the core that has the
/// model APIs, so that the first download needs none of that code.
class PageModels : public ExternalPlayers {
 public:
  explicit PageModels(Bridge& bridge) : bridge_(bridge) {}

  [[nodiscard]] Result<> admit(const ExternalPlayer& /*external*/) const override { return {}; }
  [[nodiscard]] std::optional<std::int64_t> token_cap(const Game& game) const override;
  [[nodiscard]] Result<std::optional<Usage>> estimate(const Game& game) const override;
  Pending ask(const GameState& game, const Budget& budget,
              std::function<void(Answer)> done) override;

 private:
  Bridge& bridge_;
};

}  // namespace rookery
