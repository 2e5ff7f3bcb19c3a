#include "start_positions.hpp"

#include <algorithm>

#include "arena/openings.hpp"
#include "base/text.hpp"
#include "insight/exchange.hpp"
#include "insight/opening_book.hpp"
#include "notation/move_reader.hpp"
#include "rules/legal_moves.hpp"
#include "study/starter.hpp"
#include "table_file.hpp"

namespace rookery::lab {
namespace {

/// How often each StartKind is picked. Games from endings are short, so there are many of them.
constexpr std::array kStartShares = {8, 55, 5, 7, 25};
constexpr int kMostEndingPieces = 10;
/// In pawns. With so few pieces that tables know the result, any material is allowed.
constexpr int kLargestEndingLead = 3;
constexpr int kPiecesInTables = 4;

Position after_words(std::span<const std::string_view> words) {
  Position position;
  for (const Move move : legal_prefix(position, words)) position.make(move);
  return position;
}

Position after_random_moves(Position position, int plies, Random& random) {
  for (; plies > 0 && count_legal_moves(position) > 0; --plies)
    position.make(random_move(position, random));
  return position;
}

std::optional<Position> try_random_ending(int pieces, Random& random) {
  constexpr std::array kLikelyRoles = {Pawn,   Pawn,   Pawn, Pawn, Pawn,
                                       Knight, Bishop, Rook, Rook, Queen};
  Setup setup{.turn = kColors[random.below(2)]};
  int lead = 0;
  for (int placed = 0; placed < pieces; ++placed) {
    const bool is_king = placed < 2;
    const Color color = kColors[is_king ? placed : random.below(2)];
    const Role role = is_king ? King : kLikelyRoles[random.below(kLikelyRoles.size())];
    Piece& square = setup.board[Square::from_ordinal(random.below(64)).index];
    if (square) return std::nullopt;
    square = {color, role};
    lead += color == White ? kPawnUnits[role] : -kPawnUnits[role];
  }
  if (pieces > kPiecesInTables && std::abs(lead) > kLargestEndingLead) return std::nullopt;
  const auto position = Position::from_setup(setup);
  return position ? std::optional(*position) : std::nullopt;
}

Position random_ending(Random& random) {
  const int pieces = 3 + random.below(kMostEndingPieces - 2);
  for (;;) {
    if (const auto position = try_random_ending(pieces, random)) return *position;
  }
}

}  // namespace

Result<StartPositions> StartPositions::load(const std::string& human_games) {
  StartPositions starts;
  const OpeningBook book(starter_asset("openings"));
  for (const OpeningBook::Entry& entry : book.entries()) {
    if (to_lower(entry.name).find("gambit") != std::string::npos &&
        !entry.name.starts_with("Queen's Gambit Declined"))
      starts.gambits_.push_back(entry.moves);
  }
  if (human_games.empty()) return starts;
  auto games = read_columns(human_games, {"moves"});
  if (!games) return fail(games.error());
  for (std::vector<std::string>& game : *games) starts.human_games_.push_back(std::move(game[0]));
  return starts;
}

StartPositions::Start StartPositions::pick(Random& random) const {
  for (;;) {
    const auto kind = StartKind(random.below(kStartShares.size()));
    if (kind == StartKind::HumanGame && human_games_.empty()) continue;
    if (random.below(100) < kStartShares[std::size_t(kind)]) return {pick(kind, random), kind};
  }
}

Position StartPositions::pick(StartKind kind, Random& random) const {
  if (kind == StartKind::Ending) return random_ending(random);
  if (kind == StartKind::HumanGame) {
    const auto words = split_words(human_games_[random.below(human_games_.size())]);
    return after_words(std::span(words).first(random.below(words.size() + 1)));
  }
  // The other starts are few, and random moves keep their games apart.
  const int plies = random.below(4);
  if (kind == StartKind::RandomMoves) return after_random_moves({}, 4 + plies, random);
  const Position position = kind == StartKind::Chess960
                                ? Position::chess960_start(random.below(960))
                                : after_words(split_words(gambits_[random.below(gambits_.size())]));
  return after_random_moves(position, plies, random);
}

}  // namespace rookery::lab
