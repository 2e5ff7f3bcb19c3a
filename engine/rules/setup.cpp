// How a Position comes to be: from a description, or as a game's start.

#include <algorithm>
#include <cassert>
#include <optional>

#include <fmt/format.h>

#include "rules/position.hpp"

namespace rookery {
namespace {

constexpr int kStandardStart = 518;

std::array<Role, 8> back_rank(int number) {
  std::array<Role, 8> rank{};  // A pawn marks a file that is still free.
  const auto place = [&](Role role, int nth_free) {
    *std::find_if(rank.begin(), rank.end(),
                  [&](Role at) { return at == Pawn && nth_free-- == 0; }) = role;
  };
  constexpr std::array<std::array<int, 2>, 10> kKnights = {
      {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}};
  const int light_bishop = number % 4 * 2 + 1;
  const int dark_bishop = number / 4 % 4 * 2;
  rank[light_bishop] = rank[dark_bishop] = Bishop;
  place(Queen, number / 16 % 6);
  place(Knight, kKnights[number / 96][1]);
  place(Knight, kKnights[number / 96][0]);
  for (const Role role : {Rook, King, Rook}) place(role, 0);
  return rank;
}

Setup starting_setup(int number, bool chess960) {
  Setup setup{.chess960 = chess960};
  const std::array<Role, 8> roles = back_rank(number);
  for (const Color color : kColors) {
    for (int file = 0; file < 8; ++file) {
      const Square home = Square::at(file, home_rank(color));
      setup.board[home.index] = {color, roles[file]};
      setup.board[home.step(forward(color)).index] = {color, Pawn};
      if (roles[file] == Rook) setup.castling_rooks |= SquareSet::of(home);
    }
  }
  return setup;
}

std::optional<std::string> why_impossible(const Position& position) {
  for (const Color color : kColors) {
    const std::string_view side = title_of(color);
    const int kings = position.pieces(color, King).count();
    if (kings == 0) return fmt::format("{} has no king", side);
    if (kings > 1) return fmt::format("{} has {} kings", side, kings);
    if (position.pieces(color).count() > 16) return fmt::format("{} has more than 16 pieces", side);
    if (position.pieces(color, Pawn).count() > 8)
      return fmt::format("{} has more than 8 pawns", side);
  }
  if (position.pieces(Pawn) & (SquareSet::of_rank(0) | SquareSet::of_rank(7))) {
    return "a pawn stands on the first or last rank";
  }
  const Color idle = ~position.turn();
  if (position.attackers(position.king(idle), ~idle)) {
    return fmt::format("{} is in check, but it is {}'s move", title_of(idle), title_of(~idle));
  }
  return std::nullopt;
}

/// At most one rook on each wing of a king that stands at home.
SquareSet possible_castling_rooks(const Position& position, const Setup& setup, Color color) {
  const Square king = position.king(color);
  if (king.rank() != home_rank(color)) return {};
  SquareSet claimed =
      setup.castling_rooks & position.pieces(color, Rook) & SquareSet::of_rank(king.rank());
  if (!setup.chess960) {
    claimed &= king.file() == 4 ? SquareSet::of_file(0) | SquareSet::of_file(7) : SquareSet{};
  }
  SquareSet rooks;
  if (claimed && claimed.first().file() < king.file()) rooks |= SquareSet::of(claimed.first());
  if (claimed && claimed.last().file() > king.file()) rooks |= SquareSet::of(claimed.last());
  return rooks;
}

/// Whether the pieces stand as they would after a double step over `target`.
bool has_pawn_past(const Position& position, Square target) {
  const Color pusher = ~position.turn();
  return target.on_board() && target.seen_by(pusher).rank() == 2 && !position.at(target) &&
         !position.at(target.step(-forward(pusher))) &&
         position.at(target.step(forward(pusher))) == Piece(pusher, Pawn);
}

}  // namespace

Position::Position() {
  static const Position kStart = *from_setup(starting_setup(kStandardStart, false));
  *this = kStart;
}

Position::Position(const Setup& setup)
    : game_ply_(2 * (setup.move_number - 1) + setup.turn),
      turn_(setup.turn),
      chess960_(setup.chess960) {
  for (const Square square : SquareSet::all()) {
    if (const Piece piece = setup.board[square.index]) {
      put(piece, square);
      rekey(piece, square);
    }
  }
  if (turn_ == Black) state_.key ^= zobrist::turn();
  state_.halfmove_clock = setup.halfmove_clock;
}

Result<Position, std::string> Position::from_setup(const Setup& setup) {
  Position position(setup);
  if (auto reason = why_impossible(position)) return fail(std::move(*reason));
  State& state = position.state_;
  state.checkers = position.attackers(position.king(setup.turn), ~setup.turn);
  state.castling_rooks = possible_castling_rooks(position, setup, White) |
                         possible_castling_rooks(position, setup, Black);
  for (const Square rook : state.castling_rooks) state.key ^= zobrist::castling(rook);
  // A legal capture stands even if no game could lead to it, as composers and test suites expect.
  if (has_pawn_past(position, setup.en_passant)) position.offer_en_passant(setup.en_passant);
  return position;
}

Position Position::chess960_start(int number) {
  assert(number >= 0 && number < 960);
  return *from_setup(starting_setup(number, true));
}

bool could_follow_double_step(const Position& position, Square target) {
  if (!has_pawn_past(position, target)) return false;
  const Color pusher = ~position.turn();
  const Square origin = target.step(-forward(pusher));
  const Square pawn = target.step(forward(pusher));
  // Before the step it was the pusher's move, so the other king cannot have been in check.
  const Square king = position.king(~pusher);
  const SquareSet before = position.occupied() ^ SquareSet::of(pawn) ^ SquareSet::of(origin);
  return !position.attackers(king, pusher, before) && !attacks::pawn(pusher, origin).has(king);
}

}  // namespace rookery
