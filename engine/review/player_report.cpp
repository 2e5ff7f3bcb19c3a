#include "review/player_report.hpp"

#include <algorithm>
#include <cmath>

#include "base/json.hpp"
#include "base/text.hpp"
#include "notation/move_writer.hpp"
#include "review/line_json.hpp"
#include "review/reason.hpp"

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

Json sorted_by(Json rows, const char* field) {
  auto& array = rows.get_ref<Json::array_t&>();
  std::stable_sort(array.begin(), array.end(),
                   [&](const Json& a, const Json& b) { return a[field] > b[field]; });
  return rows;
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
    ++record->games;
    record->wins += int(game.result == (side == White ? "1-0" : "0-1"));
    record->draws += int(game.result == "1/2-1/2");
    record->losses += int(game.result == (side == White ? "0-1" : "1-0"));
  }
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const ReviewedMove& move = review.moves[index];
    if (move.mover() != side) continue;
    for (Record* record : records) record->moves.add(move);
    by_phase_[std::size_t(move.phase)].add(move);
    if (move.is_bad()) note_motifs(move, number, index + 1);
  }
}

void PlayerReport::note_motifs(const ReviewedMove& move, std::size_t game, std::size_t ply) {
  const double cost = win_percent(move.best.score) - win_percent(move.played.score);
  const auto motifs_of = [&](const ScoredLine& line, bool for_opponent) {
    const std::span moves(line.moves);
    return for_opponent ? show_line(move.position.after(moves[0]), moves.subspan(1)).motifs
                        : show_line(move.position, moves).motifs;
  };
  for (const bool was_allowed : {true, false}) {
    // What would have come either way is not this move's doing.
    const auto anyway = motifs_of(was_allowed ? move.best : move.played, was_allowed);
    for (const std::string& motif : motifs_of(was_allowed ? move.played : move.best, was_allowed)) {
      if (std::count(anyway.begin(), anyway.end(), motif) > 0) continue;
      Habit& habit = by_motif_[motif];
      ++(was_allowed ? habit.allowed : habit.missed);
      habit.cost += cost;
      if (cost < habit.worst_cost) continue;
      habit.worst_cost = cost;
      habit.game = game;
      habit.ply = ply;
      habit.why = reason_against(move.position, move.played, move.best);
    }
  }
}

Json PlayerReport::Record::to_json() const {
  return {{"games", games},
          {"wins", wins},
          {"draws", draws},
          {"losses", losses},
          {"accuracy", moves.accuracy_json()}};
}

Json PlayerReport::to_json() const {
  Json json = {{"player", player_}};
  json.update(overall_.to_json());
  json["counts"] = overall_.moves.counts_json();
  json["byColor"] = {{"white", by_side_[White].to_json()}, {"black", by_side_[Black].to_json()}};
  for (std::size_t phase = 0; phase < by_phase_.size(); ++phase) {
    json["byPhase"][std::string(name_of(Phase(phase)))] = {
        {"accuracy", by_phase_[phase].accuracy_json()}, {"counts", by_phase_[phase].counts_json()}};
  }
  Json openings = Json::array();
  for (const auto& [opening, record] : by_opening_) {
    openings.push_back({{"opening", opening.first}, {"color", name_of(opening.second)}});
    openings.back().update(record.to_json());
  }
  json["byOpening"] = sorted_by(std::move(openings), "games");
  Json motifs = Json::array();
  for (const auto& [motif, habit] : by_motif_) {
    motifs.push_back({{"motif", motif},
                      {"allowed", habit.allowed},
                      {"missed", habit.missed},
                      {"pointsLost", std::round(habit.cost) / 100},
                      {"worst", {{"game", habit.game}, {"ply", habit.ply}, {"why", habit.why}}}});
  }
  json["motifs"] = sorted_by(std::move(motifs), "pointsLost");
  return json;
}

}  // namespace rookery
