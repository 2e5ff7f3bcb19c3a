#include "insight/winning_lines.hpp"

#include <fmt/format.h>

#include "insight/attack_facts.hpp"
#include "insight/exchange.hpp"
#include "insight/motifs.hpp"
#include "insight/phrases.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"

namespace rookery {

std::size_t decisive_capture(const Replay& line, const Spoils& spoils) {
  std::size_t ply = spoils.won[0].ply;
  const Square square = line.move(ply).to();
  while (ply >= 2 && line.captures(ply - 2) && line.move(ply - 2).to() == square &&
         line.move(ply - 1).to() == square)
    ply -= 2;
  return ply;
}

std::string runner_of(const Replay& line, std::size_t promotion) {
  const Square home = line.earlier_square(line.move(promotion).from(), promotion, 0);
  return fmt::format("{}-pawn", file_letter(home.file()));
}

std::string weak_defence(const Replay& line, std::size_t ply, const Spoils& spoils) {
  const Position& position = line.before(ply);
  const Move capture = line.move(ply);
  const Square square = capture.victim_square();
  const bool is_all = spoils.won.size() == 1 && spoils.given.empty();
  const std::string victim = is_all ? "it" : the_piece_on(position, square);
  if (capture.kind() == Move::EnPassant) return victim + " can be taken en passant";
  const SquareSet defenders = defenders_of(position, square);
  if (!is_defended(position, square)) return "nothing defends " + victim;
  if (defenders && !defenders.several()) {
    if (const auto pin = pin_of(position, defenders.first()); pin && pin->pinner != capture.from())
      return fmt::format("its defender, {}, is pinned to {}", the_piece_on(position, pin->pinned),
                         the_piece(position, pin->shielded));
  }
  const Position taken = position.after(capture);
  const std::vector<Move> recaptures = captures_of(taken, square);
  if (!recaptures.empty() && !mates_in_one(taken.after(recaptures[0])).empty())
    return "taking back allows mate";
  if (recaptures.empty() && (taken.checkers() - SquareSet::of(square)))
    return "the capture uncovers a check";
  const bool outnumbers = attackers_of(position, square).count() > defenders.count();
  if (outnumbers && exchange_gain(position, capture) > 0 &&
      worth(position, capture.from()) >= worth(position, square))
    return victim + " has more attackers than defenders";
  return "";
}

std::string way_to(const Replay& line, std::size_t first, const Idea& idea) {
  const auto san_at = [&](std::size_t ply) { return to_san(line.before(ply), line.move(ply)); };
  std::string way = san_at(first);
  if (idea.ply > first)
    way += (idea.ply == first + 2 ? " and then " : " and later ") + san_at(idea.ply);
  return way + ", which " + idea.effect;
}

std::string how_it_wins(const Replay& line, const Spoils& spoils) {
  const std::string san = to_san(line.before(0), line.move(0));
  if (spoils.promotion)
    return fmt::format("{}, which {} the {}", san,
                       *spoils.promotion == 0 ? "promotes" : "goes on to promote",
                       runner_of(line, *spoils.promotion));
  const std::size_t capture = decisive_capture(line, spoils);
  if (const std::optional<Idea> idea = idea_behind(line, capture))
    return fmt::format("{}, and so wins {}", way_to(line, 0, *idea), spoils.words(line, false));
  const std::string cause = capture == 0 ? weak_defence(line, 0, spoils) : "";
  return fmt::format("{}, which {} {}{}", san, capture == 0 ? "wins" : "goes on to win",
                     spoils.words(line, true), cause.empty() ? "" : " because " + cause);
}

std::optional<std::string> mate_in(const Replay& line, std::size_t first) {
  const std::span moves = line.moves(first, line.size());
  const Tactic tactic = tactic_in(line.before(first), moves);
  if (!tactic.has(Motif::Mate)) return std::nullopt;
  const std::string_view pattern = tactic.has(Motif::SmotheredMate)  ? "a smothered "
                                   : tactic.has(Motif::BackRankMate) ? "a back-rank "
                                                                     : "";
  return fmt::format("{}mate in {}", pattern, (moves.size() + 1) / 2);
}

}  // namespace rookery
