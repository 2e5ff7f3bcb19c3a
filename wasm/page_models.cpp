#include "page_models.hpp"

#include "bridge.hpp"
#include "players/model_reply.hpp"

namespace rookery {

std::optional<std::int64_t> PageModels::token_cap(const Game& game) const {
  if (!game.seat(White).spends_tokens() && !game.seat(Black).spends_tokens()) return std::nullopt;
  return game.record().token_cap.value_or(limits::kUsualTokens);
}

Result<std::optional<Usage>> PageModels::estimate(const Game& game) const {
  constexpr std::int64_t kUsualPrompt = 1500;
  constexpr std::int64_t kLongestAnswer = 16'000;
  return require_tokens(game, token_cap(game)).map([&] {
    return std::optional(estimate_of_move(game, kUsualPrompt, kLongestAnswer));
  });
}

Pending PageModels::ask(const GameState& game, const Budget& /*budget*/,
                        std::function<void(Answer)> done) {
  Json request;
  request["kind"] = "model";
  request["gameId"] = game->record().id;
  return bridge_.ask(std::move(request), [game, done = std::move(done)](const Result<Json>& told) {
    MoveAnswer answer;
    const Result<> read = told ? read_json(*told, slot_of(answer)) : fail(told.error());
    if (!read) return done({.problem = read.error().message});
    done(answer.reply ? verdict_on(*game, std::move(*answer.reply), limits::kIllegalAnswers)
                      : verdict_on(*game, *answer.setback));
  });
}

}  // namespace rookery
