#pragma once

#include <stdexcept>

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"
#include "rules/line.hpp"

namespace rookery {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline constexpr const char* kStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

template <class Value>
Value must(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// The message of a refusal, or nothing.
template <class Value>
std::string refusal(const Result<Value>& result) {
  return result ? "" : result.error().message;
}

inline Position position_of(std::string_view fen, CastlingRules rules = CastlingRules::Detect) {
  return must(parse_fen(fen, rules)).position;
}

inline Line line_of(std::string_view fen, std::string_view moves = "") {
  Line line(position_of(fen));
  for (const std::string_view move : split_words(moves))
    line.play(must(read_move(line.position(), move)));
  return line;
}

/// Odd seeds play Chess960.
inline Line random_game(int seed, std::size_t most_plies = 200) {
  Random random(seed);
  Line line(seed % 2 == 0 ? Position() : Position::chess960_start(random.below(960)));
  while (line.moves().size() < most_plies && !line.outcome(DrawRule::Auto)) {
    const MoveList moves = legal_moves(line.position());
    line.play(moves[random.below(moves.size())]);
  }
  return line;
}

template <class Visit>
void for_random_positions(int games, Visit visit) {
  for (int seed = 0; seed < games; ++seed) {
    const Line game = random_game(seed);
    Position position = game.start();
    for (const Move move : game.moves()) {
      position.make(move);
      visit(position);
    }
  }
}

}  // namespace rookery
