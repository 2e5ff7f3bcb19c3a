#pragma once

#include "insight/replay.hpp"
#include "review/reasons/reason.hpp"

/// The parts of `reason_in`. Each gives nothing unless the lines show a reason of its kind.
namespace rookery::reasons {

/// The evidence, played out.
struct Error {
  explicit Error(const Evidence& given);

  const Evidence& evidence;
  Color mover;
  Replay played;
  Replay best;
  std::string san;
  std::string best_san;

  /// Whether the reply that punishes the move was threatened before it.
  [[nodiscard]] bool ignores_threat() const;
  /// Whether the piece that moved has stopped guarding a square.
  [[nodiscard]] bool unguards(Square square) const;

  /// A reason that rests on so many plies of the line played, or of the best line.
  [[nodiscard]] Reason shown_by_played(ReasonKind kind, std::size_t plies,
                                       const std::string& claim) const;
  [[nodiscard]] Reason shown_by_best(ReasonKind kind, std::size_t plies,
                                     const std::string& claim) const;
};

[[nodiscard]] std::optional<Reason> allowed_mate(const Error& error);
[[nodiscard]] std::optional<Reason> missed_mate(const Error& error);
[[nodiscard]] std::optional<Reason> allowed_draw(const Error& error);
[[nodiscard]] std::optional<Reason> lost_material(const Error& error);
[[nodiscard]] std::optional<Reason> missed_material(const Error& error);
[[nodiscard]] std::optional<Reason> positional_fault(const Error& error);

}  // namespace rookery::reasons
