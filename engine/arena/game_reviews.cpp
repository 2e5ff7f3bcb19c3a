#include "arena/game_reviews.hpp"

#include <fmt/format.h>

#include "fields/json_fields.hpp"

namespace rookery {

void GameReviews::add(std::size_t game) {
  if (!plan_.review_profile()) return;
  waiting_.push_back(game);
  if (waiting_.size() == 1) tasks_.spawn(work());  // A game leaves the queue only when it is done.
}

std::optional<std::string> GameReviews::judge() const {
  const std::optional<Profile> profile = plan_.review_profile();
  return profile ? std::optional(judge_name(analyzer_, *profile)) : std::nullopt;
}

ByColor<std::optional<double>> GameReviews::accuracies_in(std::size_t game) const {
  const auto known = accuracies_.find(game);
  return known == accuracies_.end() ? ByColor<std::optional<double>>() : known->second;
}

Task<std::optional<JudgedGame>> GameReviews::stored(std::size_t game) const {
  const std::string text = co_await analyzer_.play.host().store.get(key_of_game(game));
  Result<JudgedGame> judged = from_json_text<JudgedGame>(text);
  if (!judged || judged->judge != judge()) co_return std::nullopt;
  co_return std::move(*judged);
}

std::string GameReviews::key_of(std::string_view arena_id) {
  return make_key({"arena-review", arena_id});
}

std::string GameReviews::key_of_game(std::size_t game) const {
  return key_of(plan_.id) + make_key({sortable(std::int64_t(game))});
}

Task<> GameReviews::work() {
  constexpr int kMostAttempts = 3;
  constexpr Milliseconds kPause = 2000;
  for (; !waiting_.empty() && !is_stopped_; waiting_.pop_front()) {
    const std::size_t game = waiting_.front();
    Result<> reviewed = co_await attempt(review(game));
    for (int attempts = 1; !reviewed && attempts < kMostAttempts; ++attempts) {
      co_await sleep_for(analyzer_.play.host().clock, kPause);
      reviewed = co_await attempt(review(game));
    }
    if (!reviewed)
      problem_ = fmt::format("Game {} could not be judged. {}", game + 1, reviewed.error().message);
  }
}

Task<> GameReviews::review(std::size_t game) {
  std::optional<JudgedGame> judged = co_await stored(game);
  if (!judged) {
    const Live live = co_await analyzer_.play.table().open(plan_.id_of_game(game));
    judged = co_await judge_game(analyzer_, *plan_.review_profile(), live->state(),
                                 tournament_.opening_of(game).moves.size());
    if (is_stopped_) co_return;
    Batch batch;
    batch.writes.push_back({key_of_game(game), json_text(*judged)});
    co_await analyzer_.play.host().store.write(std::move(batch));
  }
  for (const Color side : kColors) {
    accuracies_[game][side] = judged->accuracy_of(side);
    const std::size_t player = tournament_.entries().at(game).players[side];
    if (player != Tournament::kPuzzle) players_[player].add(*judged, side);
  }
}

}  // namespace rookery
