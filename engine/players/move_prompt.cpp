#include "players/move_prompt.hpp"

#include "base/json.hpp"
#include "play/game/briefing.hpp"
#include "players/prompts.hpp"

namespace rookery {

std::string turn_text(const Game& game, Milliseconds now) {
  const Color side = game.turn();
  return with_feedback(briefing(game, side, game.seat(side).assistance, Detail::Full, now),
                       game.record().deliberation.feedback);
}

ModelPrompt move_prompt(const Game& game, Milliseconds now, std::string picture) {
  return {.model = *game.seat(game.turn()).external,
          .instructions = model_instructions(game.record().rules.variant),
          .messages = {{.text = turn_text(game, now), .picture = std::move(picture)}},
          .answer_schema = to_text(answer_schema())};
}

}  // namespace rookery
