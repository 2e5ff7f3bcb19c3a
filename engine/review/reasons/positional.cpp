// The reasons in which nothing is won by force: what the two lines leave on the board differs.

#include <algorithm>

#include <fmt/format.h>

#include "insight/exchange.hpp"
#include "insight/phrases.hpp"
#include "insight/safety.hpp"
#include "insight/spoils.hpp"
#include "insight/weaknesses.hpp"
#include "notation/move_writer.hpp"
#include "review/evaluation.hpp"
#include "review/reasons/draws.hpp"
#include "review/reasons/kinds.hpp"

namespace rookery::reasons {
namespace {

/// In plies: a weakness has to arise this soon, and still be there this much later.
constexpr std::size_t kSoon = 6;
constexpr std::size_t kLasting = 3;
constexpr std::size_t kLeastShown = 4;

/// A side's weaknesses at each point of a line where no capture is pending.
class Course {
 public:
  Course(const Replay& line, Color side) {
    points_.push_back({0, false, weaknesses_of(line.before(0), side, line.before(0))});
    for (std::size_t plies = 1; plies <= std::min(line.size(), kSoon + kLasting); ++plies) {
      const Position& before = line.before(plies - 1);
      const bool is_forced =
          plies == 1 || before.turn() != side || before.in_check() || line.captures(plies - 1);
      if (is_at_rest(line, plies))
        points_.push_back(
            {plies, is_forced, weaknesses_of(line.before(plies), side, line.before(0))});
    }
  }

  struct Difference {
    std::size_t plies;
    Weakness weakness;

    /// Lower is more telling. What comes late is less the move's doing.
    [[nodiscard]] std::size_t rank() const { return weakness.kind + 2 * plies; }
  };

  /// The most telling weakness that arises in this line and lasts, and that the other is free of.
  [[nodiscard]] std::optional<Difference> worse_than(const Course& other, bool is_grave) const {
    std::optional<Difference> most;
    for (auto point = points_.begin() + 1;
         point != points_.end() && point->plies <= (is_grave ? kSoon : kLeastShown); ++point) {
      for (const Weakness& weakness : point->weaknesses) {
        const Difference found{point->plies, weakness};
        const bool arises =
            point->is_forced && !points_[0].has(weakness) && !(point - 1)->has(weakness);
        if (arises && weakness.is_grave() == is_grave && (!most || found.rank() < most->rank()) &&
            always(point->plies, weakness, true) && other.always(point->plies, weakness, false))
          most = found;
      }
    }
    return most;
  }

 private:
  struct Point {
    std::size_t plies;
    /// False after a later move of the side's own free choice, which the first is not to blame for.
    bool is_forced;
    std::vector<Weakness> weaknesses;

    [[nodiscard]] bool has(const Weakness& sought) const {
      return std::any_of(weaknesses.begin(), weaknesses.end(), [&](const Weakness& known) {
        return known.kind == sought.kind && known.subject == sought.subject &&
               known.degree >= sought.degree;
      });
    }
  };

  /// Whether the weakness is there, or is not, at every point for a while from `plies`.
  [[nodiscard]] bool always(std::size_t plies, const Weakness& weakness, bool is_there) const {
    bool is_known = false;
    for (const Point& point : points_) {
      if (point.plies < plies || (is_known && point.plies > plies + kLasting)) continue;
      if (point.has(weakness) != is_there) return false;
      is_known = true;
    }
    return is_known;
  }

  std::vector<Point> points_;
};

struct Ending {
  std::size_t plies;
  std::string_view name;
};

/// The ending that a line trades into at once.
std::optional<Ending> ending_reached(const Replay& line) {
  constexpr int kMostPieces = 4;
  const auto pieces_in = [](const Position& position) {
    return position.officers(White) | position.officers(Black);
  };
  const Position& start = line.before(0);
  for (std::size_t plies = 2; plies <= std::min(line.size(), kLeastShown); ++plies) {
    const Position& position = line.before(plies);
    const SquareSet pieces = pieces_in(position);
    if (!is_at_rest(line, plies) || pieces_in(start).count() - pieces.count() < 2) continue;
    if (!pieces) return Ending{plies, "pawn ending"};
    if (position.pieces(Queen) || pieces.count() > kMostPieces + 2 * int(bool(start.pieces(Queen))))
      continue;
    return Ending{plies, pieces == position.pieces(Rook) ? "rook ending" : "ending"};
  }
  return std::nullopt;
}

std::optional<Reason> wrong_trade(const Error& error) {
  const auto played = ending_reached(error.played);
  const auto best = ending_reached(error.best);
  const Outlook after = outlook_of(error.evidence.played.score);
  const Outlook possible = outlook_of(error.evidence.best.score);
  if (played.has_value() == best.has_value() || after == possible) return std::nullopt;
  if (played && after <= Outlook::Level) {
    constexpr std::array kOutlooks = {"lost", "worse", "level"};
    return error.shown_by_played(
        ReasonKind::Positional, played->plies,
        fmt::format("{}, unlike {}, {} a {} {}", error.san, error.best_san,
                    error.played.captures(0) ? "trades into" : "allows a trade into",
                    kOutlooks[std::size_t(after)], played->name));
  }
  if (!best || possible != Outlook::Winning) return std::nullopt;
  return error.shown_by_best(ReasonKind::Positional, best->plies,
                             fmt::format("{} misses {}, which trades into a won {}", error.san,
                                         error.best_san, best->name));
}

std::optional<Reason> missed_draw(const Error& error) {
  const auto draw = draw_in(error.evidence.before, error.evidence.best);
  // A long line that merely repeats shows a level position, and no way to force a draw.
  const bool is_perpetual = draw && draw->way == kPerpetualCheck;
  if (!draw || (is_perpetual ? draw->by != error.mover : draw->plies > kSoon)) return std::nullopt;
  return error.shown_by_best(
      ReasonKind::Positional, draw->plies,
      fmt::format("{} misses {}, which draws by {}", error.san, error.best_san, draw->way));
}

/// `effect` is what the move or the reply brings about in so many plies.
Reason allows(const Error& error, std::size_t plies, const std::string& effect) {
  const std::string means =
      plies == 1  ? ""
      : plies > 3 ? "allows a line that "
                  : "allows " + to_san(error.played.after(0), error.played.move(1)) + ", which ";
  return error.shown_by_played(
      ReasonKind::Positional, plies,
      fmt::format("{}, unlike {}, {}{}", error.san, error.best_san, means, effect));
}

Reason misses(const Error& error, std::size_t plies, const std::string& effect) {
  return error.shown_by_best(ReasonKind::Positional, plies,
                             fmt::format("{} misses {}, which {}{}", error.san, error.best_san,
                                         plies > 2 ? "starts a line that " : "", effect));
}

std::optional<Reason> weakness_made(const Error& error, bool is_grave) {
  const Color mover = error.mover;
  const auto allowed = Course(error.played, mover).worse_than(Course(error.best, mover), is_grave);
  const auto missed = Course(error.best, ~mover).worse_than(Course(error.played, ~mover), is_grave);
  if (missed && (!allowed || missed->rank() + 4 < allowed->rank()))
    return misses(error, missed->plies, missed->weakness.effect);
  return allowed ? std::optional(allows(error, allowed->plies, allowed->weakness.effect))
                 : std::nullopt;
}

std::optional<Reason> grave_weakness(const Error& error) {
  return weakness_made(error, true);
}

/// It could be true of a collapse too, but would not be the cause.
std::optional<Reason> lesser_weakness(const Error& error) {
  constexpr Score kMostItCosts = 350;
  if (error.evidence.best.score - error.evidence.played.score > kMostItCosts) return std::nullopt;
  return weakness_made(error, false);
}

/// What the move at a ply takes, if its side is ahead once the exchange is over. Whether it stays
/// so is not clear, or the reason would be material.
std::string taken_for_now(const Replay& line, std::size_t ply) {
  // A line may end, or put a check in, before the piece is taken back.
  if (!line.captures(ply) || exchange_gain(line.before(ply), line.move(ply)) <= 0) return "";
  std::size_t last = ply;
  while (last + 1 < line.size() && line.move(last + 1).to() == line.move(ply).to()) ++last;
  const int lead = line.gain(last) * (ply % 2 == 0 ? 1 : -1);
  return lead > 0 ? "takes " + the_piece_on(line.before(ply), line.move(ply).victim_square()) : "";
}

std::string mate_threatened(const Replay& line, std::size_t ply) {
  const Position& position = line.after(ply);
  const Texts mates = safety_of(position, position.turn()).mate_threats;
  return mates.empty() ? "" : "threatens " + mates[0];
}

/// What the move at a ply puts in danger by a new attack, unless that is one pawn or the move is
/// only a trade.
std::string harassed_at(const Replay& line, std::size_t ply) {
  if (ply + 1 < line.size() && line.move(ply + 1).to() == line.move(ply).to()) return "";
  const Position& position = line.after(ply);
  SquareSet found;
  for (const Danger& danger : safety_of(position, position.turn()).dangers) {
    const auto attackers = [&](const Position& when) {
      return when.attackers(danger.square, ~position.turn());
    };
    if (attackers(position) - attackers(line.before(ply))) found |= SquareSet::of(danger.square);
  }
  for (const Danger& danger : safety_of(line.before(ply), position.turn()).dangers)
    found = found - SquareSet::of(danger.square);
  const std::string pieces = the_pieces_on(position, found);
  if (found && position.in_check()) return "gives check and attacks " + pieces;
  if (!found.several() && !(found - position.pieces(Pawn))) return "";
  return (line.captures(ply) || found.several() ? "attacks " : "gains time by attacking ") + pieces;
}

/// Something that the reply does and could not do after the best move, or that only the best move
/// does.
std::optional<Reason> by_one_move(const Error& error,
                                  std::string (*effect_at)(const Replay&, std::size_t)) {
  const auto effect = [&](const Replay& line, std::size_t ply) {
    return ply < line.size() ? effect_at(line, ply) : "";
  };
  if (const std::string allowed = effect(error.played, 1);
      !allowed.empty() && effect(error.best, 1).empty())
    return allows(error, 2, allowed);
  if (const std::string missed = effect(error.best, 0);
      !missed.empty() && effect(error.played, 0).empty())
    return misses(error, 1, missed);
  return std::nullopt;
}

std::optional<Reason> forcing_move(const Error& error) {
  return by_one_move(error, [](const Replay& line, std::size_t ply) {
    Texts effects = {taken_for_now(line, ply), mate_threatened(line, ply)};
    std::erase(effects, "");
    return listed(std::move(effects));
  });
}

std::optional<Reason> lost_time(const Error& error) {
  return by_one_move(error, harassed_at);
}

std::optional<Reason> queens_traded(const Error& error) {
  const auto trades = [](const Replay& line) {
    return line.before(0).pieces(Queen).count() == 2 &&
           !line.before(std::min(line.size(), kLeastShown)).pieces(Queen);
  };
  const auto keeps = [](const Replay& line) {
    return line.before(std::min(line.size(), kSoon + kLasting)).pieces(Queen).count() == 2;
  };
  if (trades(error.played) && keeps(error.best))
    return error.shown_by_played(
        ReasonKind::Positional, kLeastShown,
        fmt::format("{}, unlike {}, lets the queens come off", error.san, error.best_san));
  if (trades(error.best) && keeps(error.played))
    return error.shown_by_best(
        ReasonKind::Positional, kLeastShown,
        fmt::format("{} misses {}, which trades the queens", error.san, error.best_san));
  return std::nullopt;
}

int total_scope(const Position& position, Color side) {
  int squares = 0;
  for (const Square square : position.officers(side)) squares += scope_of(position, square);
  return squares;
}

std::optional<Reason> passive_pieces(const Error& error) {
  constexpr int kNotablyFewer = 7;
  const Color mover = error.mover;
  for (std::size_t plies = 2; plies <= std::min({kSoon, error.played.size(), error.best.size()});
       plies += 2) {
    if (!is_at_rest(error.played, plies) || !is_at_rest(error.best, plies)) continue;
    const auto scopes = [&](Color side) {
      return std::pair(total_scope(error.played.before(plies), side),
                       total_scope(error.best.before(plies), side));
    };
    const auto [own, own_at_best] = scopes(mover);
    const auto [theirs, theirs_at_best] = scopes(~mover);
    if (own_at_best - own + theirs - theirs_at_best < kNotablyFewer) continue;
    const bool is_cramped = own_at_best - own >= theirs - theirs_at_best;
    return error.shown_by_played(
        ReasonKind::Positional, plies,
        fmt::format("{} leaves {}'s pieces {} active, with {} safe squares against {} after {}",
                    error.san, title_of(is_cramped ? mover : ~mover), is_cramped ? "less" : "more",
                    is_cramped ? own : theirs, is_cramped ? own_at_best : theirs_at_best,
                    error.best_san));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Reason> positional_fault(const Error& error) {
  for (const auto find : {missed_draw, wrong_trade, forcing_move, grave_weakness, lost_time,
                          lesser_weakness, queens_traded, passive_pieces}) {
    std::optional<Reason> reason = find(error);
    if (!reason) continue;
    // Even where the sentence shows the better move, this kind's line is the one played.
    if (reason->line[0] != error.played.move(0)) {
      const std::span played = error.played.moves(0, kLeastShown);
      reason->line.assign(played.begin(), played.end());
    }
    return reason;
  }
  return std::nullopt;
}

}  // namespace rookery::reasons
