#pragma once

#include <functional>
#include <string>

#include "base/clock.hpp"
#include "play/game/game.hpp"
#include "play/table/predictor.hpp"
#include "search/analyst.hpp"
#include "tools/host.hpp"

namespace rookery {

/// Asks models and other programs for their moves.
class ExternalPlayers {
 public:
  /// What came of one question.
  struct Answer {
    /// Unless it moves or ends the game, the question is asked again.
    std::function<Result<>(Game& game, Milliseconds now)> change;
    /// Why not to ask again until someone says so.
    std::optional<std::string> problem;
    /// Whether a request may have been paid for without an answer that says how much.
    bool is_unanswered = false;
  };

  virtual ~ExternalPlayers() = default;
  /// Whether this one may be given a seat here.
  [[nodiscard]] virtual Result<> admit(const ExternalPlayer& external) const = 0;
  /// The most tokens that the game's models may spend.
  [[nodiscard]] virtual std::optional<std::int64_t> token_cap(const Game& game) const = 0;
  /// What asking the side to move is likely to cost, if anything. Fails if it may not be asked.
  [[nodiscard]] virtual Result<std::optional<Usage>> estimate(const Game& game) const = 0;
  /// For the side to move. Never calls back before it has returned.
  virtual Pending ask(const std::shared_ptr<const Game>& game, const Budget& budget,
                      std::function<void(Answer)> done) = 0;
};

class GameStore;

/// What a table works with.
struct TablePorts {
  Host& host;
  GameStore& games;
  Analyst& analyst;
  ExternalPlayers* external_players = nullptr;
  /// For engines that are no analyst's. Without one they think on the table's thread, in steps.
  Pool* engine_pool = nullptr;
  Predictor predictor{host.read_asset, analyst};
};

}  // namespace rookery
