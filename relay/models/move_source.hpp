#pragma once

#include <atomic>

#include "models/prompt.hpp"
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
  [[nodiscard]] std::string png() const;
};

/// A program that gives moves: a command or a UCI engine.
class MoveSource {
 public:
  struct Answer {
    ExternalPlayers::Answer verdict;
    /// For the transcript, from a program that is asked in words.
    std::string prompt;
    std::optional<ModelReply> reply;
  };

  virtual ~MoveSource() = default;
  /// Blocks, and is called on several threads at once.
  [[nodiscard]] virtual Answer answer(const Question& question,
                                      const std::atomic<bool>& cancelled) = 0;
};

}  // namespace rookery
