#include "models/outside_players.hpp"

#include <limits>

#include "host/log.hpp"
#include "host/secrets.hpp"
#include "players/verdict.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostQuestionsAtOnce = 1024;

/// Doubling, and a little random, so that many games do not come back at the same moment.
Milliseconds backoff(int retries) {
  constexpr Milliseconds kFirst = 500;
  constexpr Milliseconds kLongest = 30'000;
  const Milliseconds whole = std::min(kFirst << retries, kLongest);
  return whole - Milliseconds(random_bits() % std::uint64_t(whole / 4));
}

}  // namespace

OutsidePlayers::OutsidePlayers(EventLoop& loop, const ModelSettings& settings, bool may_spend,
                               Programs programs)
    : loop_(loop),
      settings_(settings),
      may_spend_(may_spend),
      programs_(std::move(programs)),
      threads_(loop, {kMostQuestionsAtOnce, std::numeric_limits<std::size_t>::max()}) {}

Result<> OutsidePlayers::admit(const Outsider& outsider) const {
  if (outsider.provider == Provider::Command || outsider.provider == Provider::Uci) {
    if (programs_.find(outsider.model) != nullptr) return {};
    return fail("forbidden",
                "Only the rookery arena command that began this can run its programs.");
  }
  if (may_spend_) return {};
  return fail("forbidden",
              "Others can reach this relay, so model players need CHESS_API_KEY to be set.");
}

Pending OutsidePlayers::ask(const GameState& game, const Budget& budget,
                            std::function<void(Verdict)> done) {
  const auto errand = std::make_shared<Errand>();
  errand->game = game;
  errand->budget = budget;
  errand->done = std::move(done);
  const Seat& seat = game->seat(game->turn());
  const auto allowed = admit(*seat.outsider).and_then([&] {
    return seat.kind == PlayerKind::Llm ? require_tokens(*game, settings_.game_token_cap)
                                        : Result<>();
  });
  if (allowed) {
    attempt(errand);
  } else {
    errand->hold(
        loop_.after(0, [errand, allowed] { errand->done({.problem = allowed.error().message}); }));
  }
  return Pending([errand] { errand->end(); });
}

void OutsidePlayers::attempt(const std::shared_ptr<Errand>& errand) {
  const Question question{errand->game, errand->budget, loop_.now()};
  const auto answer = std::make_shared<Player::Answer>();
  errand->hold(threads_.run_cancellably(
      [&player = player_for(question.outsider()), question, answer](
          const std::atomic<bool>& cancelled) { *answer = player.answer(question, cancelled); },
      [this, errand, answer](const Result<>& ran) {
        if (ran && *answer) return errand->done(std::move(**answer));
        handle(errand, ran ? answer->error() : Setback{ran.error().message});
      }));
}

void OutsidePlayers::handle(const std::shared_ptr<Errand>& errand, const Setback& setback) {
  if (errand->retries >= setback.most_retries) return errand->done({.problem = setback.message});
  const Milliseconds delay = setback.retry_after.value_or(backoff(errand->retries));
  ++errand->retries;
  log::write(log::Level::Warn, "asking again later",
             {{"game", errand->game->record().id}, {"delayMs", delay}, {"error", setback.message}});
  errand->hold(loop_.after(delay, [this, errand] { attempt(errand); }));
}

Player& OutsidePlayers::player_for(const Outsider& outsider) {
  if (outsider.provider == Provider::Claude) return claude_;
  if (outsider.provider == Provider::OpenAi) return openai_;
  return *programs_.find(outsider.model);
}

}  // namespace rookery
