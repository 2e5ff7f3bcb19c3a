#include "library/games/review_digest.hpp"

#include "library/games/game_details.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_commands.hpp"

namespace rookery {
namespace {

constexpr std::size_t kClockShares = names_of(ClockShare{}).size();

ClockShare share_of(Milliseconds left, Milliseconds initial) {
  return ClockShare(int(2 * left < initial) + int(4 * left < initial) + int(10 * left < initial));
}

std::vector<ReviewDigest::OnClock> play_by_clock(const PgnGame& game, const ReviewView& review,
                                                 const ReviewDigest::Side& digest, Color side) {
  if (game.known_tag("TimeControl").starts_with("1/")) return {};
  std::vector<ReviewDigest::OnClock> by_clock(kClockShares);
  std::array<Accuracy, kClockShares> accuracies;
  std::optional<Milliseconds> initial = initial_time_of(game);
  std::optional<Milliseconds> left;
  auto lapse = digest.lapses.begin();
  MoveTree::Node node = MoveTree::kRoot;
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    node = game.tree.first_child(node);
    if (review.moves[index].color != side) continue;
    const bool is_lapse = lapse != digest.lapses.end() && std::size_t(lapse->ply) == index + 1;
    const bool is_error = is_lapse && (lapse++)->classification >= Classification::Mistake;
    const std::optional<Milliseconds> after = read_commands(game.tree.notes(node)).clock_ms;
    if (!after) continue;
    if (initial.value_or(0) == 0) initial = after;
    // A move's own clock is that after it, and the player thought with what they had before.
    const auto place = std::size_t(share_of(std::exchange(left, after).value_or(*after), *initial));
    const auto [best, played] = MoveScores::at(review, index);
    accuracies[place].add(move_accuracy(best, played), 1);
    by_clock[place].accuracy = accuracies[place].value();
    ++by_clock[place].moves;
    by_clock[place].errors += int(is_error);
  }
  if (!left) by_clock.clear();
  return by_clock;
}

}  // namespace

bool KeptReview::fits(const PgnGame& game) const {
  const Texts moves = line_to_uci(game.start, game.moves_played());
  Color turn = game.start.turn();
  for (std::size_t index = 0; index < view.moves.size(); ++index, turn = ~turn) {
    const ReviewedMoveView& move = view.moves[index];
    if (index == moves.size() || move.uci != moves[index] || move.color != turn) return false;
  }
  return view.moves.size() == moves.size();
}

ReviewDigest ReviewDigest::of(const PgnGame& game, const KeptReview& review) {
  const ReviewView& view = review.view;
  ReviewDigest digest{review.profile};
  for (const Color color : kColors) {
    Side& side = digest.sides[color];
    side.accuracy = view.summary.accuracy[color];
    for (const Phase phase : kPhases)
      side.by_phase[phase] = view.summary.accuracy_by_phase[phase][color];
    side.lapses = lapses_in(view, color);
    side.by_clock = play_by_clock(game, view, side, color);
  }
  for (std::size_t index = 0; index < view.moves.size(); ++index) {
    const Color mover = view.moves[index].color;
    const auto [best, played] = MoveScores::at(view, index);
    if (outlook_of(best) == Outlook::Winning) digest.sides[mover].last_winning_ply = int(index) + 1;
    if (index < kOpeningPlies) digest.scores.push_back(mover == White ? played : -played);
  }
  return digest;
}

}  // namespace rookery
