#include "models/relay_players.hpp"

#include <limits>

#include "async/concurrency.hpp"
#include "host/secrets.hpp"
#include "players/model_reply.hpp"
#include "players/move_prompt.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostProgramsAtOnce = 1024;

auto not_set_up_here() {
  return fail("forbidden", "Only the rookery arena command that began this can ask this player.");
}

bool is_program(const ExternalPlayer& external) {
  return external.provider == Provider::Command || external.provider == Provider::Uci;
}

Exchange::Request request_of(const ModelEndpoint& endpoint, const ModelPrompt& prompt,
                             const RequestForm& form) {
  return {prompt.model.model,
          form.has_effort ? prompt.model.effort : "",
          prompt.temperature,
          endpoint.output_limit(prompt.model),
          form.has_picture && !prompt.messages[0].picture.empty(),
          form.has_schema && !prompt.answer_schema.empty(),
          prompt.instructions,
          prompt.messages[0].text};
}

}  // namespace

RelayPlayers::RelayPlayers(EventLoop& loop, RelayModels& models, ArenaPlayers players)
    : loop_(loop),
      models_(models),
      players_(std::move(players)),
      threads_(loop, {kMostProgramsAtOnce, std::numeric_limits<std::size_t>::max()}) {}

Result<> RelayPlayers::admit(const ExternalPlayer& external) const {
  if (external.provider == Provider::Random) return {};
  if (is_program(external))
    return players_.program(external.model) != nullptr ? Result<>() : not_set_up_here();
  if (!external.setup.empty() && players_.model(external.setup) == nullptr)
    return not_set_up_here();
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
  const ExternalPlayer& external = *seat.external;
  const bool has_label = is_program(external) || !external.setup.empty();
  if (has_label && game.record().fixture.value_or(Fixture()).arena_id != players_.arena_id)
    return not_set_up_here();
  if (!seat.spends_tokens()) return std::nullopt;
  const ModelTerms terms = terms_for(external);
  const auto endpoint =
      require_tokens(game, token_cap(game)).and_then([&] { return terms.endpoint; });
  if (!endpoint) return fail(endpoint.error());
  const std::int64_t prompt_tokens = move_prompt_tokens(game, terms.style);
  return endpoint->prices.priced(
      estimate_of_move(game, prompt_tokens, endpoint->output_limit(external)), external.model);
}

Pending RelayPlayers::ask(const GameState& game, const Budget& budget,
                          std::function<void(Answer)> done) {
  const Question question{game, budget, loop_.now()};
  const ExternalPlayer& external = question.external();
  return start(external.provider == Provider::Random ? move_at_random(question)
               : is_program(external)                ? ask_program(question)
                                                     : ask_model(question),
               [done = std::move(done)](Result<Answer> answer) {
                 done(answer ? std::move(*answer) : Answer{.problem = answer.error().message});
               });
}

ModelTerms RelayPlayers::terms_for(const ExternalPlayer& model) const {
  return model.setup.empty() ? ModelTerms{models_.endpoint_of(model.provider)}
                             : *players_.model(model.setup);
}

Task<ExternalPlayers::Answer> RelayPlayers::ask_model(Question question) {
  const Game& game = *question.game;
  const ModelTerms terms = terms_for(question.external());
  const auto draw = [question, is_wanted = terms.style.has_picture] {
    return is_wanted ? to_base64(question.png()) : "";
  };
  std::string picture = co_await offload(&threads_, draw);
  const ModelEndpoint endpoint = co_await terms.endpoint;
  const ModelPrompt prompt = move_prompt(game, question.asked_at, std::move(picture), terms.style);

  // It is kept at each sending, so that a request which never comes back is on record too.
  Exchange exchange = Exchange::begin(game, question.asked_at);
  const std::int64_t number = ++exchanges_begun_;
  Milliseconds sent_at = 0;
  ModelClient::Options options;
  options.hear_request = [&](const RequestForm& form) {
    sent_at = loop_.now();
    exchange.request = request_of(endpoint, prompt, form);
    keep(exchange, number);
  };
  options.hear_setback = [&](const Setback& setback, std::optional<Milliseconds> pause) {
    if (!exchange.faults) exchange.faults.emplace();
    exchange.faults->push_back(setback.message);
    give_back_time(game, sent_at, loop_.now() + pause.value_or(0));
  };
  const ModelClient::Answer reply = co_await models_.client.ask(endpoint, prompt, options);

  Answer answer =
      reply ? verdict_on(game, MoveReply::read(game, *reply), models_.settings.most_attempts)
            : verdict_on(game, reply.error());
  exchange.ms = loop_.now() - sent_at;
  if (reply) exchange.conclude(game, *reply, answer);
  keep(exchange, number);
  co_return answer;
}

Task<ExternalPlayers::Answer> RelayPlayers::ask_program(Question question) {
  MoveSource& program = *players_.program(question.external().model);
  const auto answer = std::make_shared<MoveSource::Answer>();
  co_await answer_to<void>([&](const auto& done) {
    return threads_.run_cancellably(
        [&program, question, answer](const std::atomic<bool>& cancelled) {
          *answer = program.answer(question, cancelled);
        },
        done);
  });
  if (answer->reply) {
    Exchange exchange = Exchange::begin(*question.game, question.asked_at);
    exchange.request.prompt = answer->prompt;
    exchange.ms = loop_.now() - question.asked_at;
    exchange.conclude(*question.game, *answer->reply, answer->verdict);
    keep(exchange, ++exchanges_begun_);
  }
  co_return std::move(answer->verdict);
}

Task<ExternalPlayers::Answer> RelayPlayers::move_at_random(Question question) {
  co_await sleep_for(loop_, 0);  // The table must not be answered before it has finished asking.
  const Texts moves = question.game->board().legal_moves();
  Answer answer;
  answer.change = [move = moves[random_bits() % moves.size()]](Game& game, Milliseconds now) {
    return game.move(game.turn(), {move}, now);
  };
  co_return answer;
}

// Writes take effect in their order, so an exchange is stored no later than its move.
void RelayPlayers::keep(const Exchange& exchange, std::int64_t number) const {
  (void)table_->ports().host.store.write({{exchange.stored(number)}},
                                         [](const Result<>& /*kept*/) {});
}

// In an arena, the time that a provider's fault takes is not the player's.
void RelayPlayers::give_back_time(const Game& asked, Milliseconds from, Milliseconds until) const {
  const Live live = table_->find(asked.record().id);
  if (!live || !asked.record().fixture) return;
  live->annotate([plies = asked.plies(), from, until](Game& game, Milliseconds /*now*/) {
    if (game.plies() == plies) game.resume(from, until);
    return Result<>();
  });
}

}  // namespace rookery
