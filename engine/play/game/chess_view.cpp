#include "play/game/chess_view.hpp"

#include "insight/material.hpp"
#include "notation/fen.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"
#include "picture/scene.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

Texts letters_of(const std::vector<Role>& roles) {
  Texts letters;
  for (const Role role : roles) letters.emplace_back(1, to_lower(letter_of(role)));
  return letters;
}

Frame frame_of(const Position& position, const Captures& captures) {
  return {to_fen(position), marks_of(position, {}).check,
          BySide<Texts>{letters_of(captures.by(White)), letters_of(captures.by(Black))},
          material_advantage(position)};
}

}  // namespace

BoardMarks marks_of(const Position& position, Move last_move) {
  BoardMarks marks;
  if (position.in_check()) marks.check = name_of(position.king(position.turn()));
  if (last_move) marks.last_move = {name_of(last_move.from()), name_of(shown_target(last_move))};
  return marks;
}

BoardMarks marks_of(const Line& line) {
  return marks_of(line.position(), line.moves().empty() ? Move{} : line.moves().back());
}

MoveChoices choices_in(const Position& position) {
  MoveChoices choices;
  for (const Move move : legal_moves(position)) {
    const bool promotes = move.kind() == Move::Promotion;
    if (promotes && move.promotion() != Queen) continue;
    if (promotes) choices.promoting.push_back(name_of(move.from()) + name_of(move.to()));
    Texts& squares = choices.targets[name_of(move.from())];
    squares.push_back(name_of(move.to()));
    if (move.landing() != move.to() && distance(move.from(), move.landing()) > 1)
      squares.push_back(name_of(move.landing()));
  }
  return choices;
}

BoardFrames frames_of(const Line& line, bool shows_moves) {
  Position position = line.start();
  Captures captures;
  BoardFrames frames{frame_of(position, captures)};
  for (const Move move : line.moves()) {
    frames.moves.push_back({position.move_number(), name_of(move.from()),
                            name_of(shown_target(move)), to_words(position, move),
                            position.is_capture(move)});
    captures.record(position, move);
    position.make(move);
    frames.moves.back().after = frame_of(position, captures);
  }
  if (!shows_moves) return frames;
  frames.choices = choices_in(position);
  for (const Square from : position.pieces(~position.turn())) {
    for (const Square to : premove_targets(position, from))
      frames.premoves[name_of(from)].push_back(name_of(to));
  }
  return frames;
}

ChessFacts facts_of(const Line& line) {
  const Position& position = line.position();
  const Captures captures(line);
  return {position.in_check(),
          is_checkmate(position),
          !position.in_check() && count_legal_moves(position) == 0,
          letters_of(captures.by(White)),
          letters_of(captures.by(Black)),
          material_advantage(position)};
}

}  // namespace rookery
