#include "models/move_source.hpp"

#include "picture/drawing.hpp"

namespace rookery {

std::string Question::png() const {
  return draw_png(game->board().scene(game->turn()));
}

}  // namespace rookery
