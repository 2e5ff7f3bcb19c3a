#include "arena/openings.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "connect4/notation.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_reader.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

Result<std::vector<Line>> read_games(std::string_view text) {
  std::vector<Line> openings;
  for (const PgnGame& game : read_pgn(text)) {
    if (game.error) return bad_request(describe(*game.error));
    Line& line = openings.emplace_back(game.start);
    for (const Move move : game.tree.main_line()) {
      if (!move) return bad_request(fmt::format("Opening {} holds a null move.", openings.size()));
      line.play(move);
    }
  }
  return openings;
}

Result<std::vector<Line>> read_positions(std::string_view text) {
  std::vector<Line> openings;
  std::size_t number = 0;
  for (const std::string_view row : split(text, '\n')) {
    ++number;
    if (trim(row).empty()) continue;
    const auto fen = parse_fen(row);
    if (!fen) return bad_request(fmt::format("Line {}: {}", number, fen.error().message));
    openings.emplace_back(fen->position);
  }
  return openings;
}

std::vector<Line> chess960_openings() {
  std::vector<Line> openings;
  openings.reserve(960);
  for (int number = 0; number < 960; ++number)
    openings.emplace_back(Position::chess960_start(number));
  return openings;
}

/// Every first disc, with every reply.
std::vector<ArenaPlan::Opening> connect4_openings() {
  const std::vector<std::string> columns = connect4::column_names(connect4::kFloor);
  std::vector<ArenaPlan::Opening> openings;
  for (const std::string& first : columns) {
    for (const std::string& reply : columns)
      openings.push_back({Variant::Connect4, connect4::to_fen({}), {first, reply}});
  }
  return openings;
}

}  // namespace

Move random_move(const Position& position, Random& random) {
  const MoveList moves = legal_moves(position);
  return moves[random.below(moves.size())];
}

Line random_opening(int plies, Random& random) {
  Line line;
  while (int(line.moves().size()) < plies) {
    line.play(random_move(line.position(), random));
    if (line.outcome(DrawRule::Auto)) line = Line();
  }
  return line;
}

Result<std::vector<Line>> read_openings(std::string_view text, bool is_pgn) {
  auto openings = is_pgn ? read_games(text) : read_positions(text);
  if (!openings) return openings;
  if (openings->empty()) return bad_request("It holds no opening.");
  for (const Line& line : *openings) {
    if (line.outcome(DrawRule::Auto))
      return bad_request(
          fmt::format("Opening {} is already decided.", &line - openings->data() + 1));
  }
  return openings;
}

std::vector<Line> well_known_openings() {
  return *read_games(
      "e4 e5 Nf3 Nc6 Bb5 a6 * e4 e5 Nf3 Nc6 Bb5 Nf6 * e4 e5 Nf3 Nc6 Bc4 Bc5 * e4 e5 Nf3 Nc6 Bc4 "
      "Nf6 * "
      "e4 e5 Nf3 Nc6 d4 exd4 * e4 e5 Nf3 Nc6 Nc3 Nf6 * e4 e5 Nf3 Nf6 Nxe5 d6 * e4 e5 Nc3 Nf6 g3 d5 "
      "* "
      "e4 c5 Nf3 d6 d4 cxd4 * e4 c5 Nf3 Nc6 Bb5 g6 * e4 c5 Nf3 e6 d4 cxd4 * e4 c5 c3 Nf6 e5 Nd5 * "
      "e4 e6 d4 d5 Nc3 Nf6 * e4 e6 d4 d5 e5 c5 * e4 c6 d4 d5 e5 Bf5 * e4 c6 d4 d5 Nc3 dxe4 * "
      "e4 d6 d4 Nf6 Nc3 g6 * e4 d5 exd5 Qxd5 Nc3 Qa5 * d4 d5 c4 e6 Nc3 Nf6 * d4 d5 c4 c6 Nf3 Nf6 * "
      "d4 d5 c4 dxc4 Nf3 Nf6 * d4 d5 Bf4 Nf6 e3 c5 * d4 Nf6 c4 e6 Nc3 Bb4 * d4 Nf6 c4 e6 Nf3 b6 * "
      "d4 Nf6 c4 e6 g3 d5 * d4 Nf6 c4 g6 Nc3 Bg7 * d4 Nf6 c4 g6 Nc3 d5 * d4 f5 g3 Nf6 Bg2 e6 * "
      "c4 e5 Nc3 Nf6 Nf3 Nc6 * c4 c5 Nf3 Nf6 Nc3 Nc6 * Nf3 d5 g3 Nf6 Bg2 c6 * Nf3 Nf6 c4 e6 g3 d5 "
      "*");
}

std::vector<ArenaPlan::Opening> as_openings(const std::vector<Line>& lines) {
  std::vector<ArenaPlan::Opening> openings;
  openings.reserve(lines.size());
  for (const Line& line : lines) {
    openings.push_back(
        {variant_of(line.start()), to_fen(line.start()), line_to_uci(line.start(), line.moves())});
  }
  return openings;
}

std::vector<ArenaPlan::Opening> usual_openings(Variant variant) {
  if (variant == Variant::Connect4) return connect4_openings();
  return as_openings(variant == Variant::Chess960 ? chess960_openings() : well_known_openings());
}

}  // namespace rookery
