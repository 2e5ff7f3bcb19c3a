#pragma once

#include "play/page/board_state.hpp"

namespace rookery {

/// Lent by the feature that knows every board of the page, so that the board tools can act on the
/// one that is showing. Each is for a call that has `shown`.
class OtherBoards {
 public:
  virtual ~OtherBoards() = default;

  virtual Task<BoardState> state(Call& call, StateDetail detail) = 0;
  virtual Task<BoardOutcome> play(Call& call, std::string move, StateDetail detail) = 0;
  virtual Task<std::string> pgn(Call& call) = 0;

  [[nodiscard]] static OtherBoards& of(const Call& call) {
    return *call.host.services.find<OtherBoards>();
  }
};

}  // namespace rookery
