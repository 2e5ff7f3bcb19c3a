#include "study/repertoire/repertoire.hpp"

#include <algorithm>
#include <set>

#include "base/short_sort.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "study/repertoire/keys.hpp"

namespace rookery {
namespace {

constexpr std::size_t kDeepestPreparation = 80;

KeyRange moves_at(const LearnerContext& context, const Position& position) {
  return KeyRange::under(context.key(KeySpace::Repertoire, position_key(position)));
}

std::vector<BookMove> prepared_for(Color side, const std::vector<StoreEntry>& entries) {
  auto records = records_in<BookMove>(entries);
  std::erase_if(records, [&](const BookMove& record) { return record.side != side; });
  return records;
}

Texts sans_of(const Position& position, const std::vector<KnownMove>& moves) {
  Texts sans;
  sans.reserve(moves.size());
  for (const KnownMove& known : moves) sans.push_back(to_san(position, known.move));
  return sans;
}

/// `prepared` has the moves of each of the game's positions. Another order of moves may lead back
/// into the repertoire, so the last exit is the one that counts.
std::optional<Departure> last_departure(const Line& game, const Store::Pages& prepared,
                                        Color side) {
  std::optional<Departure> departure;
  Position position = game.start();
  for (std::size_t ply = 0; ply < prepared.size(); ++ply) {
    const std::string san = to_san(position, game.moves()[ply]);
    const Texts expected = sans_of(position, known_moves(prepared_for(side, prepared[ply])));
    if (std::count(expected.begin(), expected.end(), san) > 0) {
      departure.reset();
    } else if (!expected.empty()) {
      departure = {side,
                   ply + 1,
                   move_number_label(position),
                   san,
                   position.turn() == side ? "learner" : "opponent",
                   expected};
    }
    position.make(game.moves()[ply]);
  }
  return departure;
}

std::vector<KeyRange> moves_along(const LearnerContext& context, const Line& line,
                                  std::size_t most_plies) {
  std::vector<KeyRange> ranges;
  Position position = line.start();
  for (const Move move : std::span(line.moves()).first(std::min(line.moves().size(), most_plies))) {
    ranges.push_back(moves_at(context, position));
    position.make(move);
  }
  return ranges;
}

}  // namespace

std::vector<KnownMove> known_moves(std::vector<BookMove> records) {
  short_sort(records.begin(), records.end(),
             [](const BookMove& one, const BookMove& other) { return one.order < other.order; });
  std::vector<KnownMove> moves;
  for (const BookMove& record : records) {
    const auto line = read_line(record.fen, record.moves);
    if (!line || line->moves().empty()) continue;
    const Move move = line->moves().back();
    auto known = std::find_if(moves.begin(), moves.end(), [&](const KnownMove& other) {
      return other.move == move && other.side == record.side;
    });
    if (known == moves.end()) known = moves.insert(known, {move, record.side});
    known->sources.push_back(record.source);
    if (known->comment.empty()) known->comment = record.comment;
  }
  return moves;
}

Task<RepertoireView> repertoire_at(LearnerContext& context, const Position& position) {
  const auto describe = [position](const Store::Pages& pages) {
    RepertoireView view{to_exact_fen(position)};
    for (const KnownMove& known : known_moves(records_in<BookMove>(pages[0])))
      view.moves.push_back(
          {MoveView::of(position, known.move), known.side, known.sources, known.comment});
    ByColor<std::set<std::string_view>> places;
    std::set<std::string_view> sources;
    for (const StoreEntry& move : pages[1]) {
      const MoveKey key(move.key);
      if (key.is_own_move()) places[*key.side].insert(key.place);
      sources.insert(key.source);
    }
    view.positions = {places[White].size(), places[Black].size()};
    view.sources = {sources.begin(), sources.end()};
    view.chapters = chapters_of(prepared_moves_in(pages[1]));
    return view;
  };
  co_return co_await context.summarize(
      {moves_at(context, position), context.range(KeySpace::Repertoire)}, describe);
}

const KnownMove* find_among(const std::vector<KnownMove>& moves, Move move) {
  const auto found = std::find_if(moves.begin(), moves.end(),
                                  [&](const KnownMove& known) { return known.move == move; });
  return found == moves.end() ? nullptr : &*found;
}

Task<std::vector<KnownMove>> prepared_at(LearnerContext& context, const Position& position) {
  const std::vector<StoreEntry> entries =
      co_await context.call.host.store.scan(moves_at(context, position));
  co_return known_moves(prepared_for(position.turn(), entries));
}

Task<bool> is_prepared(LearnerContext& context, const Line& line, Color side) {
  const Store::Pages pages = co_await context.read(moves_along(context, line, line.moves().size()));
  for (std::size_t ply = 0; ply < pages.size(); ++ply) {
    if (find_among(known_moves(prepared_for(side, pages[ply])), line.moves()[ply]) == nullptr)
      co_return false;
  }
  co_return true;
}

std::vector<ChapterView> chapters_of(const std::vector<PreparedMove>& moves) {
  std::vector<ChapterView> chapters;
  std::map<std::tuple<Color, std::string_view, std::string_view>, std::size_t> places;
  std::vector<std::set<Key>> positions;
  for (const PreparedMove& move : moves) {
    for (const std::string& name : move.chapters) {
      const auto [known, is_new] =
          places.try_emplace({move.side, move.source, name}, places.size());
      if (is_new) chapters.push_back({move.side, name, move.source});
      positions.resize(chapters.size());
      if (move.from.turn() == move.side && positions[known->second].insert(move.from.key()).second)
        ++chapters[known->second].positions;
    }
  }
  return chapters;
}

Task<std::vector<Departure>> departures_of(LearnerContext& context, const Line& game) {
  std::vector<KeyRange> ranges = moves_along(context, game, kDeepestPreparation);
  co_return co_await context.summarize(std::move(ranges), [game](const Store::Pages& prepared) {
    std::vector<Departure> departures;
    for (const Color side : kColors) {
      if (auto departure = last_departure(game, prepared, side)) departures.push_back(*departure);
    }
    return departures;
  });
}

Task<ByColor<Repertoires::Prepared>> prepared_positions(LearnerContext& context) {
  co_return co_await context.summarize(
      {context.range(KeySpace::Repertoire)}, [](const Store::Pages& pages) {
        ByColor<Repertoires::Prepared> prepared;
        for (const StoreEntry& entry : pages[0]) {
          const MoveKey key(entry.key);
          if (!key.is_own_move()) continue;
          const Result<Line> line = read_line(key.place, key.move);
          if (!line) continue;
          prepared[*key.side].answered.insert(line->start().key());
          prepared[*key.side].reached.insert(line->position().key());
        }
        return prepared;
      });
}

}  // namespace rookery
