#pragma once

#include <atomic>

#include "play/table/live_game.hpp"

namespace rookery {

/// A request for the move of the side that is to move.
struct Question {
  GameState game;
  Budget budget;
  Milliseconds asked_at;

  [[nodiscard]] const ExternalPlayer& external() const {
    return *game->seat(game->turn()).external;
  }
  [[nodiscard]] Variant variant() const { return game->record().rules.variant; }
  /// The briefing, and what went wrong with this turn's earlier answers.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string png() const;
};

/// Why a question got no answer.
struct Setback {
  std::string message;
  /// How often it is worth asking again.
  int most_retries = 0;
  std::optional<Milliseconds> retry_after;
  /// Of an HTTP answer.
  int status = 0;
  /// Whether the model was at work for so long that the request has probably been paid for.
  bool is_unanswered = false;
};

/// One way of getting a move: an API, a command or a UCI engine.
class MoveSource {
 public:
  using Answer = Result<ExternalPlayers::Answer, Setback>;

  virtual ~MoveSource() = default;
  /// Blocks, and is called on several threads at once.
  [[nodiscard]] virtual Answer answer(const Question& question,
                                      const std::atomic<bool>& cancelled) = 0;
};

}  // namespace rookery
