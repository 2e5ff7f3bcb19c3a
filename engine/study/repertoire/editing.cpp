#include "study/repertoire/editing.hpp"

#include <set>

#include <fmt/format.h>

#include "notation/move_writer.hpp"
#include "study/exercises/exercise.hpp"
#include "study/repertoire/graph.hpp"
#include "study/repertoire/keys.hpp"

namespace rookery {
namespace {

using KeyTest = std::function<bool(const std::string& key)>;

struct Removal {
  Batch batch;
  int moves = 0;
};

/// Brings a source's counts down to the moves that stay.
void recount(Batch& batch, const StoreEntry& counts, int removed,
             const std::map<std::string_view, bool>& stays_by_place) {
  Coverage source = record_in<Coverage>(counts.value).value_or(Coverage());
  source.records -= removed;
  for (const auto& [place, stays] : stays_by_place) {
    if (stays) continue;
    --source.positions;
    batch.writes.push_back({source.key(KeySpace::Covered) + make_key({place}), ""});
  }
  // A move that is imported meanwhile changes these counts, and so makes the commit stale.
  batch.writes.push_back({counts.key, source.records > 0 ? json_text(source) : "", counts.value});
}

/// `counts` are those of the moves' sources, and `cards` is the prefix of the learner's.
Removal removal_of(const std::vector<StoreEntry>& counts, const std::vector<StoreEntry>& moves,
                   const KeyTest& is_gone, const std::string& cards) {
  Removal removal;
  std::map<std::string_view, int> removed;
  std::map<std::string_view, std::map<std::string_view, bool>> stays_by_source;
  std::map<std::string_view, bool> is_still_asked;
  for (const StoreEntry& move : moves) {
    const MoveKey key(move.key);
    const bool goes = is_gone(move.key);
    if (goes) removal.batch.writes.push_back({move.key, ""});
    removed[key.source] += int(goes);
    stays_by_source[key.source][key.place] |= !goes;
    if (key.is_own_move()) is_still_asked[key.place] |= !goes;
  }
  removal.moves = int(removal.batch.writes.size());
  for (const auto& [place, is_asked] : is_still_asked) {
    if (!is_asked) removal.batch.writes.push_back({cards + make_key({drill_id(place)}), ""});
  }
  for (const StoreEntry& entry : counts) {
    const std::string_view source = last_part(entry.key);
    if (removed[source] > 0)
      recount(removal.batch, entry, removed[source], stays_by_source[source]);
  }
  return removal;
}

/// A drill that is under way may ask for moves that are gone.
Task<> drop_open_drill(LearnerContext& context) {
  const std::string latest = context.key(KeySpace::LatestExercise);
  const std::string key = key_of(KeySpace::Exercises, {co_await context.get(latest)});
  const auto exercise = record_in<Exercise>(co_await context.get(key));
  if (!exercise || exercise->is_done || exercise->assignment.kind != ExerciseKind::Drill) co_return;
  context.put(key, "");
  context.put(latest, "");
}

/// `choose` is given the learner's moves, and says which of them go.
Task<int> remove_from_repertoire(LearnerContext& context,
                                 std::function<KeyTest(const std::vector<StoreEntry>&)> choose) {
  const KeyRange counts = range_of(
      KeySpace::Coverage, {name_of(MaterialKind::Repertoire), to_lower(context.learner.name)});
  Removal removal = co_await context.summarize(
      {counts, context.range(KeySpace::Repertoire)},
      [choose, cards = context.key(KeySpace::Cards)](const Store::Pages& pages) {
        return removal_of(pages[0], pages[1], choose(pages[1]), cards);
      });
  context.add(std::move(removal.batch));
  if (removal.moves > 0) co_await drop_open_drill(context);
  co_return removal.moves;
}

/// A study's moves are stored by position, among those of all other studies.
Task<int> remove_from_study(LearnerContext& context, const Coverage& origin, KeyTest is_gone) {
  const std::string counted = co_await context.get(origin.key());
  const std::vector<StoreEntry> counts = {{origin.key(), counted}};
  const std::vector<StoreEntry> covered =
      co_await context.call.host.store.scan(KeyRange::under(origin.key(KeySpace::Covered)));
  std::vector<KeyRange> ranges;
  ranges.reserve(covered.size());
  for (const StoreEntry& place : covered)
    ranges.push_back(range_of(KeySpace::StudyMoves, {last_part(place.key)}));
  Removal removal =
      co_await context.summarize(std::move(ranges), [counts, is_gone](const Store::Pages& pages) {
        std::vector<StoreEntry> moves;
        for (const auto& page : pages) moves.insert(moves.end(), page.begin(), page.end());
        return removal_of(counts, moves, is_gone, "");
      });
  context.add(std::move(removal.batch));
  co_return removal.moves;
}

/// The prefix of the keys that the line's last move has in all sources.
std::string last_move_key(const LearnerContext& context, const Line& line, Color side) {
  const Position before = line.prefix(line.moves().size() - 1).position();
  return context.key(KeySpace::Repertoire, position_key(before)) +
         make_key({name_of(side), to_uci(before, line.moves().back())});
}

/// The positions that no root leads to without the line's last move.
std::set<std::string, std::less<>> cut_off_by(const RepertoireGraph& graph, const Line& line) {
  const auto from = graph.find(line.prefix(line.moves().size() - 1).position());
  std::vector<bool> is_reached(graph.size());
  std::vector<RepertoireGraph::Index> open;
  for (const RepertoireGraph::Index index : graph.from_the_roots()) {
    if (!graph[index].parent) open.push_back(index);
  }
  while (!open.empty()) {
    const RepertoireGraph::Index at = open.back();
    open.pop_back();
    if (is_reached[at]) continue;
    is_reached[at] = true;
    for (const RepertoireGraph::Edge& edge : graph[at].edges) {
      if (at != from || edge.move() != line.moves().back()) open.push_back(edge.to);
    }
  }
  std::set<std::string, std::less<>> places;
  for (RepertoireGraph::Index index = 0; index < graph.size(); ++index) {
    if (!is_reached[index]) places.insert(position_key(graph[index].position));
  }
  return places;
}

}  // namespace

Task<int> remove_from_source(LearnerContext& context, const Coverage& origin, KeyTest is_gone) {
  const KeyTest goes = [is_gone, source = origin.source](const std::string& key) {
    return MoveKey(key).source == source && is_gone(key);
  };
  if (origin.kind == MaterialKind::Study)
    co_return co_await remove_from_study(context, origin, goes);
  co_return co_await remove_from_repertoire(
      context, [goes](const auto& /*moves*/) { return KeyTest(goes); });
}

Task<> forget_repertoire(LearnerContext& context, const std::string& source) {
  const Coverage origin{source, MaterialKind::Repertoire, context.learner.name};
  if (co_await remove_from_source(context, origin, [](const auto& /*key*/) { return true; }) == 0)
    co_await fail("not_found", fmt::format("{} has no repertoire from \"{}\".", origin.learner,
                                           excerpt(source)));
}

Task<int> remove_move(LearnerContext& context, const Line& line, Color side) {
  const auto choose = [line, side, last = last_move_key(context, line, side)](
                          const std::vector<StoreEntry>& entries) -> KeyTest {
    const std::vector<PreparedMove> moves = prepared_moves_in(entries);
    return [side, last,
            places = cut_off_by(RepertoireGraph(moves, {side}), line)](const std::string& key) {
      const MoveKey move(key);
      return key.starts_with(last) || (move.side == side && places.contains(move.place));
    };
  };
  co_return co_await remove_from_repertoire(context, choose);
}

Task<> comment_on_move(LearnerContext& context, const Line& line, Color side, std::string comment) {
  const std::vector<StoreEntry> entries =
      co_await context.call.host.store.scan(KeyRange::under(last_move_key(context, line, side)));
  Batch batch;
  for (const auto& [key, text] : entries) {
    BookMove move = record_in<BookMove>(text).value_or(BookMove());
    move.comment = comment;
    batch.writes.push_back({key, record_text(move), text});
  }
  context.add(std::move(batch));
}

}  // namespace rookery
