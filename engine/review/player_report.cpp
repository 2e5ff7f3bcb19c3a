#include "review/player_report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/folding.hpp"
#include "base/text.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostGamesNamed = 100;
/// Names that stand for many people.
constexpr std::string_view kPlaceholders = "anonymous nn n.n. opponent";

/// The family that the tags name, without its variation; or else the first moves.
std::string opening_of(const PgnGame& game) {
  constexpr std::size_t kPlies = 4;
  for (const std::string_view tag : {"Opening", "ECO"}) {
    const std::string_view name = game.known_tag(tag);
    if (!name.empty()) return std::string(name.substr(0, name.find(':')));
  }
  if (game.start != Position()) return game.start.is_chess960() ? "Chess960" : "A set-up position";
  const std::vector<Move> moves = game.tree.main_line();
  return line_to_text(game.start, std::span(moves).first(std::min(moves.size(), kPlies)));
}

}  // namespace

std::optional<Color> side_of_player(const PgnGame& game, std::string_view player) {
  const std::string wanted = name_key(player);
  for (const Color side : kColors) {
    if (!wanted.empty() && name_key(game.known_tag(title_of(side))) == wanted) return side;
  }
  return std::nullopt;
}

void PlayerCount::add(const PgnGame& game) {
  ++all_games_;
  for (const Color side : kColors) {
    const std::string_view name = game.known_tag(title_of(side));
    const std::string key = name_key(name);
    if (key.empty()) continue;
    const int games = ++games_[key];
    if (games < leaders_games_ || index_among(key, kPlaceholders)) continue;
    is_tied_ = std::exchange(leaders_games_, games) == games;
    if (!is_tied_) leader_ = name;
  }
}

bool PlayerCount::has(std::string_view player) const {
  return games_.count(name_key(player)) > 0;
}

void Results::add(std::string_view result, Color side) {
  ++games;
  wins += int(result == (side == White ? "1-0" : "0-1"));
  draws += int(result == "1/2-1/2");
  losses += int(result == (side == White ? "0-1" : "1-0"));
}

std::vector<ResultsInOpening> PerformanceByOpening::view() const {
  std::vector<ResultsInOpening> rows;
  for (const auto& [opening, performance] : *this)
    rows.push_back({opening.first, opening.second, performance.view()});
  std::stable_sort(rows.begin(), rows.end(), [](const auto& a, const auto& b) {
    return a.results.results.games > b.results.results.games;
  });
  return rows;
}

void PlayerReport::add(const PgnGame& game, const GameReview& review, std::size_t number) {
  const std::optional<Color> side = side_of_player(game, player_);
  if (!side) return;
  if (review.moves.empty()) return leave_out(fmt::format("Game {} has no moves.", number));
  const ReviewView view = ReviewView::of(game, review);
  for (Performance* sum : {&overall_, &by_side_[*side], &by_opening_[{opening_of(game), *side}]}) {
    sum->results.add(game.result, *side);
    sum->accuracy.add(view.summary.accuracy[*side]);
  }
  for (const Phase phase : kPhases)
    by_phase_[phase].add(view.summary.accuracy_by_phase[phase][*side]);
  for (const ReviewedMove& move : review.moves) {
    if (move.mover() != side) continue;
    moves_.add(move);
    moves_by_phase_[move.phase].add(move);
  }
  note_motifs(view, *side, number);
}

void PlayerReport::leave_out(std::string why) {
  if (left_out_.size() < kMostGamesNamed) left_out_.push_back(std::move(why));
  if (left_out_.size() == kMostGamesNamed) left_out_.emplace_back("Further games are not named.");
}

void PlayerReport::note_motifs(const ReviewView& review, Color side, std::size_t game) {
  for (const Lapse& lapse : lapses_in(review, side)) {
    const ReviewedMoveView& move = review.moves[lapse.ply - 1];
    const std::optional<Oversight> oversight = oversight_in(move);
    if (!oversight) continue;
    auto& [shown, total, worst] = by_motif_[oversight->motif];
    shown.motif = name_of(oversight->motif);
    ++(oversight->was_missed ? shown.missed : shown.allowed);
    shown.points_lost = (total += lapse.cost) / 100.0;
    if (lapse.cost < worst) continue;
    worst = lapse.cost;
    shown.worst = {game, std::size_t(lapse.ply), *move.remarks.why};
  }
}

ReportView PlayerReport::view() const {
  ReportView report{.player = player_,
                    .results = overall_.view(),
                    .counts = moves_.counts,
                    .by_color = {by_side_[White].view(), by_side_[Black].view()},
                    .by_opening = by_opening_.view(),
                    .left_out = left_out_};
  for (const Phase phase : kPhases)
    report.by_phase[phase] = {by_phase_[phase].value(), moves_by_phase_[phase].counts};
  for (const auto& entry : by_motif_) report.motifs.push_back(entry.second.shown);
  std::stable_sort(report.motifs.begin(), report.motifs.end(),
                   [](const auto& a, const auto& b) { return a.points_lost > b.points_lost; });
  return report;
}

}  // namespace rookery
