#include "models/relay_players.hpp"

#include <limits>

#include "async/concurrency.hpp"
#include "host/log.hpp"
#include "host/secrets.hpp"
#include "players/model_reply.hpp"
#include "players/move_prompt.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostProgramsAtOnce = 1024;
constexpr std::int64_t kPictureTokens = 550;

}  // namespace

RelayPlayers::RelayPlayers(EventLoop& loop, RelayModels& models, Programs programs)
    : loop_(loop),
      models_(models),
      programs_(std::move(programs)),
      threads_(loop, {kMostProgramsAtOnce, std::numeric_limits<std::size_t>::max()}) {}

Result<> RelayPlayers::admit(const ExternalPlayer& external) const {
  if (external.provider == Provider::Command || external.provider == Provider::Uci) {
    if (programs_.find(external.model) != nullptr) return {};
    return fail("forbidden",
                "Only the rookery arena command that began this can run its programs.");
  }
  return models_.require_spending();
}

std::optional<std::int64_t> RelayPlayers::token_cap(const Game& game) const {
  const GameRecord& record = game.record();
  if (!game.seat(White).spends_tokens() && !game.seat(Black).spends_tokens())
    return record.token_cap;
  // An arena has a cap for all of its games together.
  const auto own =
      record.token_cap || record.fixture ? record.token_cap : models_.settings.usual_game_tokens;
  const auto& ceiling = models_.settings.game_token_ceiling;
  return own && ceiling ? std::min(own, ceiling) : own ? own : ceiling;
}

Result<std::optional<Usage>> RelayPlayers::estimate(const Game& game) const {
  const Color side = game.turn();
  const Seat& seat = game.seat(side);
  if (const auto admitted = admit(*seat.external); !admitted) return fail(admitted.error());
  if (!seat.spends_tokens()) return std::nullopt;
  const auto endpoint = require_tokens(game, token_cap(game)).and_then([&] {
    return models_.endpoint_of(seat.external->provider);
  });
  if (!endpoint) return fail(endpoint.error());
  const Usage estimate =
      estimate_of_move(game, kPictureTokens + move_prompt(game, 0, "").estimated_tokens(),
                       endpoint->most_output_tokens);
  return endpoint->prices.priced(estimate, seat.external->model);
}

Pending RelayPlayers::ask(const GameState& game, const Budget& budget,
                          std::function<void(Answer)> done) {
  const Question question{game, budget, loop_.now()};
  const bool is_model = game->seat(game->turn()).spends_tokens();
  return start(is_model ? ask_model(question) : ask_program(question),
               [done = std::move(done)](Result<Answer> answer) {
                 done(answer ? std::move(*answer) : Answer{.problem = answer.error().message});
               });
}

Task<ExternalPlayers::Answer> RelayPlayers::ask_model(Question question) {
  const Game& game = *question.game;
  std::string picture =
      co_await offload(&threads_, [question] { return to_base64(question.png()); });
  const ModelEndpoint endpoint = co_await models_.endpoint_of(question.external().provider);
  const ModelPrompt prompt = move_prompt(game, question.asked_at, std::move(picture));
  ModelClient::Answer reply = co_await models_.client.ask(endpoint, prompt, {});
  co_return reply
      ? verdict_on(game, MoveReply::read(game, std::move(*reply)), models_.settings.most_attempts)
      : verdict_on(game, reply.error());
}

Task<ExternalPlayers::Answer> RelayPlayers::ask_program(Question question) {
  MoveSource& program = *programs_.find(question.external().model);
  const auto answer = std::make_shared<MoveSource::Answer>();
  for (int retries = 0;; ++retries) {
    co_await answer_to<void>([&](const auto& done) {
      return threads_.run_cancellably(
          [&program, question, answer](const std::atomic<bool>& cancelled) {
            *answer = program.answer(question, cancelled);
          },
          done);
    });
    if (*answer) co_return std::move(**answer);
    const Setback& setback = answer->error();
    if (retries >= setback.most_retries) co_return verdict_on(*question.game, setback);
    log::write(log::Level::Warn, "asking again later",
               {{"game", question.game->record().id}, {"error", setback.message}});
    co_await sleep_for(loop_, backoff(retries, random_bits()));
  }
}

}  // namespace rookery
