#include "play/table/rated_opponent.hpp"

#include "async/concurrency.hpp"
#include "human/opponent.hpp"
#include "notation/move_writer.hpp"
#include "review/searches.hpp"

namespace rookery {
namespace {

/// Enough to mate with a bishop and a knight.
constexpr std::uint64_t kNodesForAPlan = 150'000;
/// Nobody resigns against an opponent whose flag is about to fall.
constexpr Milliseconds kTimeTrouble = 20'000;

}  // namespace

Task<EngineChoice> think_as_rated(TablePorts& ports, std::shared_ptr<const Game> game,
                                  EngineOrder order, bool takes_time) {
  constexpr auto kUrgency = Analyst::Urgency::Play;
  Clock& clock = ports.host.clock;
  // The table must not hear of a failure before it has noted that this has begun.
  co_await sleep_for(clock, 0);
  const Line& line = *game->board().chess();
  const int rating = *game->seat(game->turn()).rating;
  const human::Prediction prediction =
      co_await ports.predictor.predict(line, rating, kUrgency, order.caller);

  Random random(order.seed);
  Move move = human::choose_move(line, prediction, random);
  if (human::needs_a_plan(line, prediction)) {
    SearchRequest request{.line = line, .budget = order.budget, .is_handicapped = true};
    request.budget.nodes = kNodesForAPlan;
    request.caller = order.caller;
    move = (co_await search_with(ports.analyst, std::move(request), kUrgency)).lines[0].moves[0];
  }
  const bool may_win_on_time =
      game->is_clock_running() && game->time_left(~game->turn(), clock.now()) < kTimeTrouble;
  const EngineChoice choice{
      .move = to_uci(line.position(), move),
      .would_draw = prediction.best.score <= kDraw,
      .think_time =
          takes_time ? human::thinking_time(line, prediction, order.budget.clock, random) : 0,
      .resigns = !may_win_on_time && human::resigns(line, prediction, rating, random)};
  if (takes_time) co_await sleep_for(clock, choice.think_time);
  co_return choice;
}

}  // namespace rookery
