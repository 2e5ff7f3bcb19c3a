#pragma once

#include <optional>
#include <string>

#include "play/game/record.hpp"
#include "rules/line.hpp"
#include "tools/call.hpp"

namespace rookery {

enum class BoardKind : std::uint8_t { Game, Analysis, Exercise, Opening };
constexpr std::array<std::string_view, 4> names_of(BoardKind /*tag*/) {
  return {"game", "analysis", "exercise", "opening"};
}

/// The chess board that a person is looking at, as their page tells it.
struct ShownBoard {
  BoardKind kind = BoardKind::Game;
  /// Where `moves` start; empty for the standard start.
  std::string fen;
  std::optional<Variant> variant;
  Texts moves;
  /// How the game went on from there.
  Texts later;
  /// The person's own.
  std::optional<Color> side;
  std::string game_id;
  std::string exercise_id;
  bool is_unsolved = false;
  /// The person's latest answer to the exercise, if that was wrong.
  std::string wrong_move;

  /// Up to the position that is showing, and with `later` too.
  [[nodiscard]] Result<Line> line() const;
  [[nodiscard]] Result<Line> whole_game() const;
  void list(Fields& fields);
};

/// What a call that names no position is about: the board that is showing, or else the tab's open
/// game. Nothing if that is no game of chess.
[[nodiscard]] Result<std::optional<Line>> line_in_view(const Call& call);

}  // namespace rookery
