#include "insight/wording.hpp"

#include <fmt/format.h>

#include "insight/material.hpp"
#include "insight/safety.hpp"
#include "notation/fen.hpp"
#include "notation/letters.hpp"

namespace rookery {
namespace {

template <class Squares>
std::string labels(const Position& position, const Squares& squares) {
  std::string text;
  for (const Square square : squares)
    text += (text.empty() ? "" : ", ") + piece_label(position, square);
  return text;
}

/// A bare square would read as a move, so in a sentence a pawn is called one.
std::string subject(const Position& position, Square square) {
  return position.at(square).role() == Pawn ? "pawn " + name_of(square)
                                            : piece_label(position, square);
}

std::string describe(const Position& position, const Danger& danger, std::string_view owner) {
  std::vector<std::string> attackers;
  attackers.reserve(danger.attackers.size());
  for (const Square square : danger.attackers) attackers.push_back(subject(position, square));
  const std::string piece = subject(position, danger.square);
  const std::string by = join(attackers, ", ");
  if (danger.undefended)
    return fmt::format("{} {} is hanging: attacked by {}, undefended", owner, piece, by);
  if (danger.attacked_by_cheaper)
    return fmt::format("{} {} is attacked by a cheaper piece: {}", owner, piece, by);
  return fmt::format("{} {} is hanging: attacked by {}, the exchange loses {}", owner, piece, by,
                     danger.loss);
}

std::string material_line(const Position& position) {
  const int lead = material_advantage(position);
  if (lead == 0) return "Material is even.";
  return fmt::format("Material: {} is ahead by {} (a pawn is 1).",
                     title_of(lead > 0 ? White : Black), std::abs(lead));
}

void add_facts(const Position& position, const Safety& safety, std::string_view owner,
               std::vector<std::string>& lines) {
  for (const Danger& danger : safety.dangers) lines.push_back(describe(position, danger, owner));
  for (const Pin& pin : safety.pins) {
    lines.push_back(
        fmt::format("{} {} is pinned to the {} by {}", owner, subject(position, pin.pinned),
                    name_of(position.at(pin.shielded).role()), subject(position, pin.pinner)));
  }
}

}  // namespace

std::string piece_label(const Position& position, Square square) {
  const Role role = position.at(square).role();
  return role == Pawn ? name_of(square) : letter_of(role) + name_of(square);
}

std::string diagram(const Position& position, Color viewer) {
  const std::string files = viewer == White ? "  a b c d e f g h" : "  h g f e d c b a";
  std::string text = files + "\n";
  for (int row = 0; row < 8; ++row) {
    const int rank = viewer == White ? 7 - row : row;
    text += rank_digit(rank);
    for (int column = 0; column < 8; ++column) {
      const Piece piece = position.at(Square::at(viewer == White ? column : 7 - column, rank));
      text += {' ', piece ? letter_of(piece) : '.'};
    }
    text += {' ', rank_digit(rank), '\n'};
  }
  return text + files;
}

std::string piece_list(const Position& position) {
  std::vector<std::string> sides;
  for (const Color color : kColors) {
    std::vector<Square> squares;
    for (const Role role : kRolesDescending) {
      for (int file = 0; file < 8; ++file) {
        for (const Square square : position.pieces(color, role) & SquareSet::of_file(file))
          squares.push_back(square);
      }
    }
    sides.push_back(fmt::format("{}: {}", title_of(color), labels(position, squares)));
  }
  return join(sides, "\n");
}

std::vector<std::string> safety_report(const Position& position, Color viewer, bool loose_pieces) {
  const Safety own = safety_of(position, viewer);
  const Safety other = safety_of(position, ~viewer);
  std::vector<std::string> lines;
  if (position.in_check() && position.turn() == viewer) {
    lines.push_back("You are in check from " + labels(position, position.checkers()));
  }
  if (!own.mate_threats.empty())
    lines.push_back("Opponent threatens mate: " + join(own.mate_threats, ", "));
  for (const auto& [move, targets] : fork_threats(position, viewer))
    lines.push_back(
        fmt::format("Opponent threatens a fork: {} attacks {}", move, labels(position, targets)));
  add_facts(position, own, "Your", lines);
  add_facts(position, other, "Opponent's", lines);
  if (loose_pieces && !other.loose.empty()) {
    lines.push_back("Opponent's loose (undefended) pieces: " + labels(position, other.loose));
  }
  return lines;
}

std::vector<std::string> brief_safety_report(const Position& position, Color viewer) {
  std::vector<std::string> lines;
  const auto add = [&](std::string_view heading, const auto& facts, const auto& name) {
    if (facts.empty()) return;
    std::string& line = lines.emplace_back(heading);
    for (const auto& fact : facts) line += " " + name(fact);
  };
  const auto endangered = [&](const Danger& danger) {
    return piece_label(position, danger.square);
  };
  const Safety own = safety_of(position, viewer);
  add("mate threat:", own.mate_threats, [](const std::string& move) { return move; });
  add("fork threat:", fork_threats(position, viewer),
      [](const ForkThreat& fork) { return fork.move; });
  add("danger:", own.dangers, endangered);
  add("their danger:", safety_of(position, ~viewer).dangers, endangered);
  return lines;
}

std::string describe_board(const Position& position, Color viewer) {
  return fmt::format("FEN: {}\n\nBoard from {}'s side (capitals are White):\n{}\n\n{}\n{}",
                     to_fen(position), title_of(viewer), diagram(position, viewer),
                     piece_list(position), material_line(position));
}

std::string describe_safety(const Position& position, Color viewer) {
  std::string text = "Safety check (facts, not advice):";
  if (safety_of(position, viewer).dangers.empty()) text += "\n- None of your pieces is in danger";
  for (const std::string& line : safety_report(position, viewer, true)) text += "\n- " + line;
  return text;
}

}  // namespace rookery
