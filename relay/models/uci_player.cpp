#include "models/uci_player.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "host/log.hpp"
#include "notation/move_writer.hpp"

namespace rookery {

Result<std::unique_ptr<UciPlayer>> UciPlayer::start(UciClient::Settings settings,
                                                    const Budget& budget,
                                                    std::size_t games_at_once) {
  return UciClient::start(settings).map([&](UciClient client) {
    auto player = std::make_unique<UciPlayer>();
    player->settings_ = std::move(settings);
    player->budget_ = budget;
    player->games_at_once_ = games_at_once;
    player->name_ = client.name();
    player->idle_.push_back({std::move(client)});
    return player;
  });
}

MoveSource::Answer UciPlayer::answer(const Question& question, const std::atomic<bool>& cancelled) {
  Result<Move> move = search(question, cancelled);
  if (!move && move.error().code == "crashed" && !cancelled) {
    log::write(log::Level::Warn, "engine failed, starting it again",
               {{"game", question.game->record().id}, {"error", move.error().message}});
    move = search(question, cancelled);
  }
  if (move) {
    return {{[uci = to_uci(question.game->board().chess()->position(), *move)](
                 Game& game, Milliseconds now) { return game.move(game.turn(), {uci}, now); }}};
  }
  const bool is_illegal = move.error().code == "illegal_move";
  if (!is_illegal && move.error().code != "crashed") return {{.problem = move.error().message}};
  return {{[is_illegal](Game& game, Milliseconds now) {
    game.charge({.illegal_tries = int(is_illegal)});
    return game.forfeit(game.turn(), now);
  }}};
}

Result<Move> UciPlayer::search(const Question& question, const std::atomic<bool>& cancelled) {
  const Line& line = *question.game->board().chess();
  const std::string& game_id = question.game->record().id;
  auto process = take_process(game_id);
  Result<> ready = process.map([](const Process& /*process*/) {});
  if (ready && std::exchange(process->game_id, game_id) != game_id)
    ready = process->client.new_game(line.start().is_chess960());
  const auto found = ready.and_then([&] {
    return process->client.search({line, question.budget.clock ? question.budget : budget_},
                                  cancelled);
  });
  const std::lock_guard lock(mutex_);
  --busy_;
  // One that has failed is not kept, so the next try starts another.
  if (found) {
    idle_.push_back(std::move(*process));
    return found->move;
  }
  const bool has_crashed = process && !index_among(found.error().code, "illegal_move bad_request");
  return fail(has_crashed ? "crashed" : found.error().code, found.error().message);
}

// A game keeps its process, and with it what the engine has learnt of the position.
Result<UciPlayer::Process> UciPlayer::take_process(const std::string& game_id) {
  std::unique_lock lock(mutex_);
  auto chosen = std::find_if(idle_.begin(), idle_.end(),
                             [&](const Process& idle) { return idle.game_id == game_id; });
  if (chosen == idle_.end() && !idle_.empty() &&
      (idle_.front().game_id.empty() || idle_.size() + busy_ >= games_at_once_))
    chosen = idle_.begin();
  ++busy_;
  if (chosen != idle_.end()) {
    Process process = std::move(*chosen);
    idle_.erase(chosen);
    return process;
  }
  lock.unlock();
  return UciClient::start(settings_).map(
      [](UciClient client) { return Process{std::move(client)}; });
}

}  // namespace rookery
