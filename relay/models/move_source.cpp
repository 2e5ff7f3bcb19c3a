#include "models/move_source.hpp"

#include "picture/drawing.hpp"
#include "play/game/briefing.hpp"
#include "players/prompts.hpp"

namespace rookery {

std::string Question::text() const {
  const Color side = game->turn();
  return with_feedback(briefing(*game, side, game->seat(side).assistance, Detail::Full, asked_at),
                       game->record().deliberation.feedback);
}

std::string Question::png() const {
  return draw_png(game->board().scene(game->turn()));
}

}  // namespace rookery
