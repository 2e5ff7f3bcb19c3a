#pragma once

#include <span>

#include "play/game/board_view.hpp"
#include "play/shown_board.hpp"

namespace rookery {

/// A position in a line that can be played on the board.
struct LineStep {
  std::string fen;
  Spread<BoardMarks> marks;
  /// Such as "12. Nf3"; empty for the line's start.
  std::string move;

  ROOKERY_FIELDS(fen, marks, move)
};

/// An answer as the page shows it.
struct CheckedAnswer {
  struct Part {
    std::string text;
    IfAny<bool> is_false;
    IfAny<std::vector<LineStep>> line;

    ROOKERY_FIELDS(text, is_false, line)
  };
  struct Fault {
    std::string claim;
    std::string fact;

    ROOKERY_FIELDS(claim, fact)
  };

  /// Together they are the whole text.
  std::vector<Part> parts;
  std::vector<Fault> faults;
  /// How many claims the board bears out.
  int confirmed = 0;

  /// The board may have changed since the question, so the text is read against the one of `boards`
  /// that it fits best. With none, nothing is checked.
  [[nodiscard]] static Result<CheckedAnswer> of(const std::string& text,
                                                std::span<const ShownBoard> boards);
  /// What its writer is told of the faults.
  [[nodiscard]] std::string correction() const;

  ROOKERY_FIELDS(parts, faults, confirmed)
};

}  // namespace rookery
