#include <algorithm>

#include "base/text.hpp"
#include "fuzz/target.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "rules/legal_moves.hpp"

namespace rookery::fuzz {
namespace {

std::vector<std::string> fen_seeds() {
  return {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
          "8/8/8/K2pP2r/8/8/8/7k w - d6 0 2",
          "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
          "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - bm gxh1=Q; id \"promotions\";",
          "4k3/8/8/8/8/8/8/4K2R"};
}

void check_fen(std::string_view input) {
  const auto read = parse_fen(input);
  if (!read) return require(!read.error().message.empty(), "a refusal says why");
  const Position& position = read->position;
  const auto again = parse_fen(to_exact_fen(position));
  require(again && to_fen(again->position) == to_fen(position), "a FEN that we write reads back");
  for (const Move move : legal_moves(position)) {
    require(parse_move(position, to_san(position, move)) == move, "SAN reads back");
    require(parse_move(position, to_uci(position, move)) == move, "a UCI move reads back");
    Position tried = position;
    tried.unmake(move, tried.make(move));
    require(tried == position, "a move can be taken back");
  }
}

std::vector<std::string> move_seeds() {
  return {"Nxf7",
          "O-O-O",
          "0-0",
          "e2-e4",
          "Ne5xd7+",
          "♘b5",
          "12... gxh1=Q!?",
          "E1G1",
          "exd6",
          "g2f1n",
          "b8(Q)#",
          "e.p.",
          "Ncb1",
          "--",
          "**Sxf7**",
          "$\\boxed{Nxf7}$",
          "knight on e5 takes the pawn on f7",
          "castle queen-side",
          "Крd1"};
}

void check_move(std::string_view input) {
  static const std::vector<std::string> kFens = fen_seeds();
  for (const std::string& fen : kFens) {
    const Position position = parse_fen(fen)->position;
    const MoveList legal = legal_moves(position);
    const auto move = read_move(position, input);
    require(move ? std::find(legal.begin(), legal.end(), *move) != legal.end()
                 : !move.error().message.empty(),
            "a move is legal, or refused with a reason");
    (void)parse_move(position, input, MoveContext::Record);
  }
}

std::vector<std::string> pgn_seeds() {
  return {
      "[Event \"A \\\"match\\\"\"]\n[Result \"0-1\"]\n\n1. f3?! {[%clk 0:01:00]} e5 $1 (1... d5 "
      "({or} 1... c5) 2. d4) 2. g4 ; alas\nQh4# 0-1\n\n[White \"B\"]\n\n1. e4 *\n",
      "[Variant \"Chess960\"]\r\n[FEN \"1r2k1r1/8/8/8/8/8/P7/1R2K1R1 w GBgb - 0 9\"]\r\n\r\n"
      "9. O-O-O Rg7 10. -- O-O-O 1/2-1/2",
      "\xef\xbb\xbf% escaped\nA title\n1.e4 e5 2.♘f3 +- <br> 2…Nc6 ½-½\n1. d4 d5 2. Ke3 1-0",
      "1. e4 e5 2. Cf3 (2. Fc4 } Cf6) Cc6 3. Re2 \\$2 *\n\n1. d4 Кf6 2. Крd2 *"};
}

void check_pgn(std::string_view input) {
  const std::vector<PgnGame> games = read_pgn(input);
  std::vector<std::string> whole;
  for (const PgnGame& game : games) {
    whole.push_back(write_pgn(game));
    if (game.error) continue;
    const std::vector<PgnGame> again = read_pgn(whole.back());
    require(std::any_of(again.begin(), again.end(),
                        [&](const PgnGame& copy) {
                          return !copy.error && copy.tree.main_line() == game.tree.main_line();
                        }),
            "a game that we write reads back: " + whole.back());
  }

  std::vector<std::string> pieced;
  PgnReader reader([&](const PgnGame& game) { pieced.push_back(write_pgn(game)); });
  for (const std::string_view piece : pieces_of(input)) reader.feed(piece);
  reader.finish();
  require(pieced == whole, "a file reads the same in pieces");
}

}  // namespace

Target fen_target() {
  return {"fen", check_fen, fen_seeds, 20'000};
}

Target move_target() {
  return {"move", check_move, move_seeds, 1000};
}

Target pgn_target() {
  return {"pgn", check_pgn, pgn_seeds, 5000};
}

}  // namespace rookery::fuzz
