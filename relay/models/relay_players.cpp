#include "models/relay_players.hpp"

#include <limits>

#include "host/log.hpp"
#include "host/secrets.hpp"
#include "play/game/briefing.hpp"
#include "players/model_reply.hpp"
#include "players/prompts.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostQuestionsAtOnce = 1024;
constexpr std::int64_t kPictureTokens = 550;
/// Chess notation takes more tokens than prose.
constexpr std::int64_t kBytesInAToken = 3;
constexpr std::int64_t kLeastEstimatedOutput = 2000;

/// Doubling, and a little random, so that many games do not come back at the same moment.
Milliseconds backoff(int retries) {
  constexpr Milliseconds kFirst = 500;
  constexpr Milliseconds kLongest = 30'000;
  const Milliseconds whole = std::min(kFirst << retries, kLongest);
  return whole - Milliseconds(random_bits() % std::uint64_t(whole / 4));
}

}  // namespace

RelayPlayers::RelayPlayers(EventLoop& loop, const ModelSettings& settings, bool may_spend,
                           Programs programs)
    : loop_(loop),
      settings_(settings),
      may_spend_(may_spend),
      programs_(std::move(programs)),
      threads_(loop, {kMostQuestionsAtOnce, std::numeric_limits<std::size_t>::max()}) {}

Result<> RelayPlayers::admit(const ExternalPlayer& external) const {
  if (external.provider == Provider::Command || external.provider == Provider::Uci) {
    if (programs_.find(external.model) != nullptr) return {};
    return fail("forbidden",
                "Only the rookery arena command that began this can run its programs.");
  }
  if (may_spend_) return {};
  return fail("forbidden",
              "Others can reach this relay, so model players need CHESS_API_KEY to be set.");
}

std::optional<std::int64_t> RelayPlayers::token_cap(const Game& game) const {
  const GameRecord& record = game.record();
  if (!game.seat(White).spends_tokens() && !game.seat(Black).spends_tokens())
    return record.token_cap;
  // An arena has a cap for all of its games together.
  const auto own =
      record.token_cap || record.fixture ? record.token_cap : settings_.usual_game_tokens;
  const auto& ceiling = settings_.game_token_ceiling;
  return own && ceiling ? std::min(own, ceiling) : own ? own : ceiling;
}

Result<std::optional<Usage>> RelayPlayers::estimate(const Game& game) const {
  const Color side = game.turn();
  const Seat& seat = game.seat(side);
  if (const auto admitted = admit(*seat.external); !admitted) return fail(admitted.error());
  if (!seat.spends_tokens()) return std::nullopt;
  return require_tokens(game, token_cap(game)).map([&] {
    const Usage& spent = game.record().spent[side];
    const std::int64_t requests = spent.replies + spent.unanswered;
    // A long think is the likeliest to be broken off, so an average would be too little.
    const std::int64_t output = std::max(
        kLeastEstimatedOutput, 2 * spent.output_tokens / std::max<std::int64_t>(requests, 1));
    const std::size_t prompt = model_instructions(game.record().rules.variant).size() +
                               briefing(game, side, seat.assistance, Detail::Full, 0).size();
    return std::optional(settings_.priced(
        {.input_tokens = kPictureTokens + std::int64_t(prompt) / kBytesInAToken,
         .output_tokens = std::min<std::int64_t>(output, settings_.most_output_tokens),
         .unanswered = 1},
        seat.external->model));
  });
}

Pending RelayPlayers::ask(const GameState& game, const Budget& budget,
                          std::function<void(Answer)> done) {
  const auto errand = std::make_shared<Errand>();
  errand->game = game;
  errand->budget = budget;
  errand->done = std::move(done);
  attempt(errand);
  return Pending([errand] { errand->end(); });
}

void RelayPlayers::attempt(const std::shared_ptr<Errand>& errand) {
  const Question question{errand->game, errand->budget, loop_.now()};
  const auto answer = std::make_shared<MoveSource::Answer>();
  errand->hold(threads_.run_cancellably(
      [&player = player_for(question.external()), question, answer](
          const std::atomic<bool>& cancelled) { *answer = player.answer(question, cancelled); },
      [this, errand, answer](const Result<>& ran) {
        if (ran && *answer) return errand->done(std::move(**answer));
        handle(errand, ran ? answer->error() : Setback{ran.error().message});
      }));
}

void RelayPlayers::handle(const std::shared_ptr<Errand>& errand, const Setback& setback) {
  if (setback.is_unanswered) {
    // The table charges the request and asks again, but only once.
    const bool is_second = errand->game->record().deliberation.usage.unanswered > 0;
    return errand->done({.problem = is_second ? std::optional(setback.message) : std::nullopt,
                         .is_unanswered = true});
  }
  if (errand->retries >= setback.most_retries) return errand->done({.problem = setback.message});
  const Milliseconds delay = setback.retry_after.value_or(backoff(errand->retries));
  ++errand->retries;
  log::write(log::Level::Warn, "asking again later",
             {{"game", errand->game->record().id}, {"delayMs", delay}, {"error", setback.message}});
  errand->hold(loop_.after(delay, [this, errand] { attempt(errand); }));
}

MoveSource& RelayPlayers::player_for(const ExternalPlayer& external) {
  if (external.provider == Provider::Claude) return claude_;
  if (external.provider == Provider::OpenAi) return openai_;
  return *programs_.find(external.model);
}

}  // namespace rookery
