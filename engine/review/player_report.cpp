#include "review/player_report.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "notation/move_writer.hpp"
#include "review/line_views.hpp"

namespace rookery {
namespace {

std::string_view player_of(const PgnGame& game, Color side) {
  return trim(game.tag(title_of(side)).value_or(""));
}

/// The family that the tags name, without its variation; or else the first moves.
std::string opening_of(const PgnGame& game) {
  constexpr std::size_t kPlies = 4;
  for (const std::string_view tag : {"Opening", "ECO"}) {
    const std::string_view name = trim(game.tag(tag).value_or(""));
    if (!name.empty() && name != "?") return std::string(name.substr(0, name.find(':')));
  }
  if (game.start != Position()) return game.start.is_chess960() ? "Chess960" : "A set-up position";
  const std::vector<Move> moves = game.tree.main_line();
  return line_to_text(game.start, std::span(moves).first(std::min(moves.size(), kPlies)));
}

}  // namespace

std::optional<Color> side_of_player(const PgnGame& game, std::string_view player) {
  for (const Color side : kColors) {
    if (equals_ignoring_case(player_of(game, side), trim(player))) return side;
  }
  return std::nullopt;
}

void PlayerCount::add(const PgnGame& game) {
  for (const Color side : kColors) {
    const std::string_view name = player_of(game, side);
    if (name.empty() || name == "?" || ++games_[to_lower(name)] <= leaders_games_) continue;
    leader_ = name;
    ++leaders_games_;
  }
}

void PlayerReport::add(const PgnGame& game, const GameReview& review, std::size_t number) {
  const std::optional<Color> side = side_of_player(game, player_);
  if (!side) return;
  const std::array records = {&overall_, &by_side_[*side], &by_opening_[{opening_of(game), *side}]};
  for (Record* record : records) {
    ++record->results.games;
    record->results.wins += int(game.result == (side == White ? "1-0" : "0-1"));
    record->results.draws += int(game.result == "1/2-1/2");
    record->results.losses += int(game.result == (side == White ? "0-1" : "1-0"));
  }
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const ReviewedMove& move = review.moves[index];
    if (move.mover() != side) continue;
    for (Record* record : records) record->moves.add(move);
    by_phase_[move.phase].add(move);
    if (move.is_bad()) note_motifs(move, number, index + 1);
  }
}

void PlayerReport::note_motifs(const ReviewedMove& move, std::size_t game, std::size_t ply) {
  const double cost = win_percent(move.best().score) - win_percent(move.played().score);
  const auto motifs_of = [&](const ScoredLine& line, bool for_opponent) {
    const std::span moves(line.moves);
    return for_opponent ? show_line(move.position.after(moves[0]), moves.subspan(1)).motifs
                        : show_line(move.position, moves).motifs;
  };
  for (const bool was_allowed : {true, false}) {
    // What would have come either way is not this move's doing.
    const auto anyway = motifs_of(was_allowed ? move.best() : move.played(), was_allowed);
    for (const std::string& motif :
         motifs_of(was_allowed ? move.played() : move.best(), was_allowed)) {
      if (std::count(anyway.begin(), anyway.end(), motif) > 0) continue;
      auto& [habit, total, worst] = by_motif_[motif];
      habit.motif = motif;
      ++(was_allowed ? habit.allowed : habit.missed);
      habit.points_lost = std::round(total += cost) / 100;
      if (cost < worst) continue;
      worst = cost;
      habit.worst = {game, ply, move.reason->why};
    }
  }
}

ResultsView PlayerReport::Record::view() const {
  ResultsView view = results;
  view.accuracy = moves.accuracy.value();
  return view;
}

ReportView PlayerReport::view() const {
  ReportView report{player_,
                    overall_.view(),
                    overall_.moves.counts,
                    {by_side_[White].view(), by_side_[Black].view()}};
  for (const Phase phase : kPhases)
    report.by_phase[phase] = {by_phase_[phase].accuracy.value(), by_phase_[phase].counts};
  for (const auto& [opening, record] : by_opening_)
    report.by_opening.push_back({opening.first, opening.second, record.view()});
  for (const auto& entry : by_motif_) report.motifs.push_back(entry.second.habit);
  std::stable_sort(report.by_opening.begin(), report.by_opening.end(),
                   [](const auto& a, const auto& b) { return a.results.games > b.results.games; });
  std::stable_sort(report.motifs.begin(), report.motifs.end(),
                   [](const Habit& a, const Habit& b) { return a.points_lost > b.points_lost; });
  return report;
}

}  // namespace rookery
