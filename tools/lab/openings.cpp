#include "openings.hpp"

#include <fstream>
#include <sstream>

#include <fmt/core.h>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_reader.hpp"
#include "rules/legal_moves.hpp"

namespace rookery::lab {
namespace {

Result<std::vector<Line>> read_games(std::string_view text) {
  std::vector<Line> openings;
  for (const PgnGame& game : read_pgn(text)) {
    if (game.error)
      return bad_request(fmt::format("Line {}: {}", game.error->line, game.error->message));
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

Result<std::vector<Line>> read_openings(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  const std::string text = TextDecoder::decode_all(bytes.str());
  auto openings = to_lower(path).ends_with(".pgn") ? read_games(text) : read_positions(text);
  if (openings && openings->empty()) return bad_request(path + " holds no opening.");
  return openings;
}

}  // namespace rookery::lab
