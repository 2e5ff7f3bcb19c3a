// The reasons in which material is lost, or could have been won.

#include <fmt/format.h>

#include "insight/attack_facts.hpp"
#include "insight/phrases.hpp"
#include "insight/winning_lines.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"
#include "review/reasons/kinds.hpp"

namespace rookery::reasons {
namespace {

/// What the move did to let the reply take something at once. Empty if that is not plain.
std::string cause_of_capture(const Error& error, const Spoils& spoils) {
  const Position& before = error.played.before(0);
  const Position& after = error.played.after(0);
  const Move move = error.played.move(0);
  const Move reply = error.played.move(1);
  const Square square = reply.victim_square();
  const std::string taker = the_piece_on(after, reply.from());
  if (square == move.landing() && reply.kind() != Move::EnPassant) {
    if (!is_defended(after, square))
      return spoils.won.size() == 1 && spoils.given.empty()
                 ? "it stands undefended on " + name_of(square)
                 : fmt::format("it leaves {} undefended", the_piece_on(after, square));
    if (worth(after, reply.from()) < worth(after, square))
      return fmt::format("{} covers {}", taker, name_of(square));
  } else if (attacks::between(reply.from(), square).has(move.from())) {
    return fmt::format("it opens the way for {}", taker);
  } else if (error.unguards(square) && worth(after, reply.from()) >= worth(after, square)) {
    return fmt::format("{} no longer guards {}", the_piece(before, move.from()), name_of(square));
  } else if (error.ignores_threat()) {
    return "it ignores the threat of " + to_san(after, reply);
  } else if (before.at(square)) {
    for (const Square cut_off : defenders_of(before, square) - defenders_of(after, square)) {
      if (attacks::between(cut_off, square).has(move.landing()))
        return fmt::format("it cuts {} off from {}", the_piece_on(after, cut_off), name_of(square));
    }
  }
  return weak_defence(error.played, 1, spoils);
}

/// Such as "loses the exchange to Nc7+, which forks the king and the rook on a8".
std::string punishment(const Error& error, const Spoils& spoils) {
  constexpr std::size_t kReply = 1;
  const Replay& line = error.played;
  if (spoils.promotion) {
    const std::string runner =
        fmt::format("{}'s {}", title_of(~error.mover), runner_of(line, *spoils.promotion));
    const bool is_stopped =
        *spoils.promotion + 1 < spoils.plies && !spoils.won.empty() &&
        line.move(*spoils.promotion + 1).to() == line.move(*spoils.promotion).to();
    return is_stopped
               ? fmt::format("lets {} run, which costs {}", runner, spoils.words(line, false))
               : fmt::format("lets {} promote", runner);
  }
  const std::size_t capture = decisive_capture(line, spoils);
  const std::optional<Idea> idea = idea_behind(line, capture);
  const std::string loss = "loses " + spoils.words(line, !idea);
  const std::string reply = to_san(line.after(0), line.move(kReply));
  if (capture == kReply) {
    const std::string cause = cause_of_capture(error, spoils);
    return cause.empty() ? loss + " to " + reply : loss + ", because " + cause;
  }
  const bool loses_moved_piece = line.earlier_square(line.move(capture).victim_square(), capture,
                                                     kReply) == line.move(0).landing();
  const std::string way = idea ? way_to(line, kReply, *idea) : reply;
  if (error.ignores_threat() && !loses_moved_piece)
    return fmt::format("{}, because it ignores the threat of {}", loss,
                       idea && idea->ply <= kReply + 2 ? way : reply);
  const Square entry = line.move(kReply).to();
  return fmt::format("{}{} {} {}",
                     error.unguards(entry) ? "stops guarding " + name_of(entry) + ", and " : "",
                     loss, idea ? "to" : "after", way);
}

/// Material that goes late in the line, for far less than its worth in the score, was given for
/// play.
bool is_later_sacrifice(const Error& error, const Spoils& spoils) {
  constexpr std::size_t kLate = 5;
  constexpr Score kLeastForAPawn = 65;
  return !spoils.promotion && decisive_capture(error.played, spoils) >= kLate &&
         error.evidence.best.score - error.evidence.played.score < kLeastForAPawn * spoils.pawns;
}

/// What the played line loses before any such sacrifice.
std::optional<Spoils> forced_loss(const Error& error, const Replay& line) {
  auto spoils = spoils_of(line, ~error.mover, &error.best);
  if (!spoils || !is_later_sacrifice(error, *spoils)) return spoils;
  return forced_loss(error, {line.before(0), line.moves(0, decisive_capture(line, *spoils))});
}

/// For a move that takes what the best move takes, but with the wrong piece.
std::optional<std::string> lesser_capture(const Error& error, const Spoils& missed) {
  const Replay& line = error.played;
  if (!line.captures(0) || line.move(0).to() != error.best.move(0).to() ||
      line.gain(0) < missed.pawns)
    return std::nullopt;
  const Replay sequel(line.after(0), line.moves(1, line.size()));
  const std::optional<Spoils> returned = spoils_of(sequel, ~error.mover);
  if (!returned || returned->promotion) return std::nullopt;
  return fmt::format(
      "takes {} but loses {} {} {}", the_piece(line.before(0), line.move(0).victim_square()),
      returned->words(sequel, true), decisive_capture(sequel, *returned) == 0 ? "to" : "after",
      to_san(sequel.before(0), sequel.move(0)));
}

}  // namespace

std::optional<Reason> lost_material(const Error& error) {
  const auto spoils = forced_loss(error, error.played);
  if (!spoils) return std::nullopt;
  Reason reason = error.shown_by_played(ReasonKind::LosesMaterial, spoils->plies,
                                        error.san + " " + punishment(error, *spoils));
  reason.pawns = spoils->pawns;
  return reason;
}

std::optional<Reason> missed_material(const Error& error) {
  const auto spoils = spoils_of(error.best, error.mover, &error.played);
  if (!spoils) return std::nullopt;
  std::string claim = fmt::format("{} misses {}", error.san, how_it_wins(error.best, *spoils));
  if (const auto fault = lesser_capture(error, *spoils); fault && !spoils->promotion) {
    claim = fmt::format(
        "{} {}, while {} {}", error.san, *fault, error.best_san,
        spoils->given.empty() ? "takes it at no cost" : "wins " + spoils->words(error.best, false));
  }
  Reason reason = error.shown_by_best(ReasonKind::MissesMaterial, spoils->plies, claim);
  reason.pawns = spoils->pawns;
  return reason;
}

}  // namespace rookery::reasons
