#include "insight/spoils.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/short_sort.hpp"
#include "insight/exchange.hpp"
#include "insight/phrases.hpp"

namespace rookery {
namespace {

using Capture = Spoils::Capture;

/// In plies: how far a player can be asked to see for a pawn and for more, and how long a gain has
/// to last from there.
constexpr std::size_t kFurthestPawn = 10;
constexpr std::size_t kFurthestWin = 16;
constexpr std::size_t kLasting = 10;

int balance(const Replay& line, Color side, std::size_t plies) {
  return side == line.us() ? line.gain(plies - 1) : -line.gain(plies - 1);
}

int kept_from(const Replay& line, Color side, std::size_t plies) {
  int least = balance(line, side, plies);
  for (std::size_t later = plies + 1; later <= std::min(plies + kLasting, line.size()); ++later) {
    if (is_at_rest(line, later)) least = std::min(least, balance(line, side, later));
  }
  return least;
}

int most_kept(const Replay& line, Color side, std::size_t within) {
  int most = 0;
  bool has_rested = false;
  for (std::size_t plies = 1; plies <= line.size() && (plies <= within || !has_rested); ++plies) {
    if (!is_at_rest(line, plies)) continue;
    most = std::max(most, kept_from(line, side, plies));
    has_rested = true;
  }
  return most;
}

/// Takes out the pairs of captures, one by each side, that `is_trade` accepts. It starts from the
/// end, so that of a series on one square the first victim is what remains.
template <class IsTrade>
void cancel_trades(Spoils& spoils, const IsTrade& is_trade) {
  for (std::size_t index = spoils.won.size(); index-- > 0;) {
    const auto other = std::find_if(spoils.given.rbegin(), spoils.given.rend(), [&](Capture given) {
      return kPawnUnits[given.role] == kPawnUnits[spoils.won[index].role] &&
             is_trade(spoils.won[index], given);
    });
    if (other == spoils.given.rend()) continue;
    spoils.given.erase(std::next(other).base());
    spoils.won.erase(spoils.won.begin() + std::ptrdiff_t(index));
  }
}

Spoils spoils_within(const Replay& line, Color side, std::size_t plies) {
  Spoils spoils{plies, balance(line, side, plies)};
  for (std::size_t ply = 0; ply < plies; ++ply) {
    const bool is_winners = line.before(ply).turn() == side;
    if (is_winners && line.move(ply).kind() == Move::Promotion) spoils.promotion = ply;
    if (!line.captures(ply)) continue;
    const Square home = line.earlier_square(line.move(ply).victim_square(), ply, 0);
    (is_winners ? spoils.won : spoils.given).push_back({ply, line.before(0).at(home).role()});
  }
  cancel_trades(spoils, [&](Capture won, Capture given) {
    return (won.ply == given.ply + 1 || given.ply == won.ply + 1) &&
           line.move(won.ply).to() == line.move(given.ply).to();
  });
  cancel_trades(spoils, [](Capture won, Capture given) { return won.role == given.role; });
  cancel_trades(spoils, [](Capture /*won*/, Capture /*given*/) { return true; });
  for (std::vector<Capture>* captures : {&spoils.won, &spoils.given})
    short_sort(captures->begin(), captures->end(),
               [](Capture a, Capture b) { return a.role > b.role; });
  return spoils;
}

std::vector<std::string> names_of(std::span<const Capture> captures) {
  std::vector<std::string> names;
  for (const Role role : kRolesDescending) {
    const auto count = std::count_if(captures.begin(), captures.end(),
                                     [&](Capture capture) { return capture.role == role; });
    if (count > 0)
      names.push_back(role == Queen && count == 1 ? "the queen"
                                                  : counted(int(count), name_of(role)));
  }
  return names;
}

}  // namespace

bool is_at_rest(const Replay& line, std::size_t plies) {
  const Position& position = line.before(plies);
  if (position.in_check()) return false;
  if (plies == line.size()) return best_exchange(position) == 0;
  const bool forces = line.captures(plies) || line.move(plies).kind() == Move::Promotion;
  // A check may only put off taking back.
  return !forces && !(line.after(plies).in_check() && best_exchange(position) > 0);
}

std::string Spoils::words(const Replay& line, bool with_square) const {
  std::span<const Capture> gains = won;
  std::span<const Capture> costs = given;
  std::vector<std::string> gain_names;
  if (!won.empty() && !given.empty() && won[0].role == Rook && kPawnUnits[given[0].role] == 3 &&
      (given.size() == 1 || given[1].role == Pawn)) {
    gain_names = {"the exchange"};
    gains = gains.subspan(1);
    costs = costs.subspan(1);
  } else if (won.size() == 1) {
    const Square square = line.move(won[0].ply).victim_square();
    const bool has_stayed = line.earlier_square(square, won[0].ply, 0) == square;
    gain_names = {with_square && has_stayed && won[0].role != Queen
                      ? the_piece_on(line.before(0), square)
                  : won[0].role == Pawn ? "a pawn"
                                        : fmt::format("the {}", name_of(won[0].role))};
    gains = {};
  }
  for (std::string& name : names_of(gains)) gain_names.push_back(std::move(name));
  return listed(gain_names) + (costs.empty() ? "" : " for " + listed(names_of(costs)));
}

std::optional<Spoils> spoils_of(const Replay& line, Color side, const Replay* other) {
  std::optional<Spoils> spoils;
  for (std::size_t plies = 1; plies <= std::min(line.size(), kFurthestWin); ++plies) {
    if (spoils && plies > kFurthestPawn) break;
    if (!is_at_rest(line, plies)) continue;
    const int won = balance(line, side, plies);
    const int kept = kept_from(line, side, plies);
    const int floor = std::max({spoils ? 2 * spoils->pawns : 0, int(plies > kFurthestPawn),
                                other != nullptr ? most_kept(*other, side, plies) : 0});
    // A pawn may come back later for a piece, or a piece for a queen, and that is still what was
    // won. Whoever is so far ahead can afford to give some up.
    if (kept <= floor || kept < won - std::max(won / 3, 1)) continue;
    Spoils found = spoils_within(line, side, plies);
    if (!found.promotion && found.won.empty()) continue;
    spoils = std::move(found);
  }
  return spoils;
}

}  // namespace rookery
