#include "insight/commentary/scene.hpp"

#include <algorithm>

namespace rookery::commentary {
namespace {

constexpr std::size_t kMostVisited = 64;

bool fits_number(const Variation& variation, const Position& position) {
  return variation.number == position.move_number() && variation.side == position.turn();
}

}  // namespace

Scene::Scene(const Line& game, std::span<const Move> later) : game_{game.start()} {
  for (const Move move : game.moves()) game_.push_back(game_.back().after(move));
  for (const Move move : later)
    later_.push_back((later_.empty() ? game_ : later_).back().after(move));
  path_ = {game_.back()};
}

Line Scene::variation() const {
  Line line(path_.front());
  for (const Move move : moves_) line.play(move);
  return line;
}

std::vector<Position> Scene::starts_for(const Variation& variation, bool may_be_threat) const {
  std::vector<Position> starts;
  // "18. Nxe5 loses to 18... Qxe5" goes on from the variation, wherever the game went.
  if (is_in_variation_ && fits_number(variation, position())) starts.push_back(position());
  for (const std::vector<Position>* known : {&game_, &later_, &visited_}) {
    std::copy_if(known->rbegin(), known->rend(), std::back_inserter(starts),
                 [&](const Position& position) { return fits_number(variation, position); });
  }
  // Only a line that counts from 1 is numbered anew. It may also tell how the game began.
  if (variation.number > 1 && !starts.empty()) return starts;
  std::vector<Position> near = {position(), game_.back(), path_.back()};
  if (path_.size() > 1) near.push_back(path_[path_.size() - 2]);
  for (const Position& start : near) {
    if (variation.side.value_or(start.turn()) == start.turn()) starts.push_back(start);
  }
  for (const Position& start : near) {
    if (!start.in_check() && (variation.side ? variation.side != start.turn() : may_be_threat))
      starts.push_back(start.after({}));
  }
  if (variation.number == 1 && variation.moves.size() > 1) starts.emplace_back();
  return starts;
}

Finding Scene::play(const Variation& variation, bool may_be_threat) {
  const std::vector<Position> starts = starts_for(variation, may_be_threat || is_in_variation_);
  Variation::Played played;
  for (const Position& start : starts) {
    Variation::Played tried = variation.play_from(start);
    if (tried.finding.holds() || tried.positions.size() > played.positions.size())
      played = std::move(tried);
    if (played.finding.holds()) break;
  }
  // A move with no number may be the one that was just played, or another in its place.
  if (!played.finding.holds() && !variation.number && game_.size() > 1) {
    Variation::Played tried = variation.play_from(game_[game_.size() - 2]);
    if (tried.finding.holds() && (may_be_threat || tried.positions[1] == game_.back()))
      played = std::move(tried);
  }
  const bool is_placed =
      variation.number <= 1 || (!starts.empty() && fits_number(variation, starts[0]));
  const bool was_lost = is_lost_;
  is_lost_ = played.positions.size() <= variation.moves.size();
  if (!is_lost_) {
    is_in_variation_ = true;
    path_ = played.positions;
    moves_ = played.moves;
    visited_.insert(visited_.end(), path_.begin(), path_.end());
    visited_.erase(visited_.begin(),
                   visited_.end() - std::ptrdiff_t(std::min(visited_.size(), kMostVisited)));
  }
  return is_placed && !was_lost ? played.finding : played.finding.doubted();
}

Finding Scene::check(const Test& claim) const {
  const Finding found = claim(position());
  return is_lost_ ? found.doubted() : found;
}

Finding Scene::check_loosely(const Test& claim) const {
  constexpr std::size_t kMostTried = 12;
  Finding found = claim(position());
  if (!found.fails()) return found;
  // What a move takes or leaves is spoken of after the move too.
  const std::size_t tried = is_in_variation_ ? std::min(path_.size(), kMostTried) : 1;
  const auto holds = [&](const Position& other) { return claim(other).holds(); };
  if (std::any_of(path_.end() - std::ptrdiff_t(tried), path_.end(), holds) || holds(game_.back()))
    return {Truth::True};
  return is_lost_ ? found.doubted() : found;
}

}  // namespace rookery::commentary
