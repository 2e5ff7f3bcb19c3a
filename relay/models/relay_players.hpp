#pragma once

#include "models/arena_players.hpp"
#include "models/relay_models.hpp"
#include "play/table/table.hpp"
#include "players/transcript.hpp"

namespace rookery {

/// Asks models and programs for their moves, and keeps the transcripts. Each program runs on a
/// thread of its own, so that a slow one holds up no other.
class RelayPlayers : public ExternalPlayers {
 public:
  RelayPlayers(EventLoop& loop, RelayModels& models, ArenaPlayers players);

  /// The table that it plays at, which is made later than this.
  void sit_at(Table& table) { table_ = &table; }

  [[nodiscard]] Result<> admit(const ExternalPlayer& external) const override;
  [[nodiscard]] std::optional<std::int64_t> token_cap(const Game& game) const override;
  [[nodiscard]] Result<std::optional<Usage>> estimate(const Game& game) const override;
  Pending ask(const GameState& game, const Budget& budget,
              std::function<void(Answer)> done) override;
  [[nodiscard]] std::size_t backlog() const { return threads_.backlog(); }

 private:
  [[nodiscard]] ModelTerms terms_for(const ExternalPlayer& model) const;
  Task<Answer> ask_model(Question question);
  Task<Answer> ask_program(Question question);
  Task<Answer> move_at_random(Question question);
  void keep(const Exchange& exchange, std::int64_t number) const;
  void give_back_time(const Game& asked, Milliseconds from, Milliseconds until) const;

  EventLoop& loop_;
  RelayModels& models_;
  ArenaPlayers players_;
  Table* table_ = nullptr;
  std::int64_t exchanges_begun_ = 0;
  WorkerPool threads_;
};

}  // namespace rookery
