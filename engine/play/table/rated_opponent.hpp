#pragma once

#include "play/table/ports.hpp"

namespace rookery {

/// For the side to move, which is an engine with a rating. With `takes_time`, the answer comes when
/// a person's would.
Task<EngineChoice> think_as_rated(TablePorts& ports, std::shared_ptr<const Game> game,
                                  EngineOrder order, bool takes_time);

}  // namespace rookery
