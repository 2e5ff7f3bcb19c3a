#pragma once

#include <optional>
#include <string>

#include "review/searches.hpp"

namespace rookery {

enum class ReasonKind : std::uint8_t {
  AllowsMate,
  MissesMate,
  LosesMaterial,
  MissesMaterial,
  AllowsDraw,
  Positional,
  Unexplained,
};
constexpr std::array<std::string_view, 7> names_of(ReasonKind /*tag*/) {
  return {"allowsMate", "missesMate", "losesMaterial", "missesMaterial",
          "allowsDraw", "positional", "unexplained"};
}

/// Why a move is an error.
struct Reason {
  ReasonKind kind;
  /// From the position before the move. It starts with the better move where something is missed,
  /// and otherwise with the move played.
  std::vector<Move> line;
  /// One sentence. It claims nothing that the lines do not show, and ends with a colon and their
  /// moves unless the move itself says it all.
  std::string why;
  /// What the mover has lost, or would have won, at the line's end.
  std::optional<int> pawns;
};

/// What a reason is drawn from.
struct Evidence {
  Line before;
  /// Each starts with its own move, and has the mover's score.
  ScoredLine played;
  ScoredLine best;
  /// What the opponent would have played if the mover had passed, where that is worth knowing.
  Move threat{};
};

[[nodiscard]] Reason reason_in(const Evidence& evidence);

/// The same, once further searches have checked the end of the line that it rests on.
Task<Reason> find_reason(Searches& searches, Line before, ScoredLine played, ScoredLine best);

}  // namespace rookery
