#include "study/openings/repertoire.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "notation/fen.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace {

constexpr std::string_view kDrill = "drill:";
constexpr std::size_t kPliesShown = 5;
constexpr std::size_t kDeepestPreparation = 80;

Color turn_in(std::string_view place) {
  return place.find(" w ") != std::string_view::npos ? White : Black;
}

/// What a move's key says, which saves parsing its record.
struct RepertoireKey {
  std::string_view place;
  Color side;
  std::string_view move;
  std::string_view source;

  explicit RepertoireKey(const StoreEntry& entry) {
    const std::vector<std::string_view> parts = split(entry.key, '\t');
    place = parts[2];
    side = parts[3] == name_of(White) ? White : Black;
    move = parts[4];
    source = parts[5];
  }

  [[nodiscard]] bool is_own_move() const { return turn_in(place) == side; }
};

std::string drill_id(std::string_view place) {
  return std::string(kDrill) += place;
}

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

std::optional<Position> position_before(const BookMove& record) {
  const auto line = read_line(record.fen, record.moves);
  if (!line || line->moves().empty()) return std::nullopt;
  return line->prefix(line->moves().size() - 1).position();
}

std::optional<Position> nearest_undrilled(const std::vector<StoreEntry>& moves,
                                          const std::vector<StoreEntry>& cards,
                                          std::optional<Color> side) {
  std::set<std::string_view> drilled;
  for (const StoreEntry& card : cards) drilled.insert(last_part(card.key));
  std::optional<Position> nearest;
  for (const StoreEntry& move : moves) {
    const RepertoireKey key(move);
    if (!key.is_own_move() || (side && side != key.side) || drilled.count(drill_id(key.place)) > 0)
      continue;
    const BookMove record = record_in<BookMove>(move.value).value_or(BookMove());
    // The FEN's move number rules most records out, and saves playing their moves.
    const std::string_view number = std::string_view(record.fen).substr(record.fen.rfind(' ') + 1);
    if (nearest && parse_integer<int>(number).value_or(1) >= nearest->move_number()) continue;
    const auto position = position_before(record);
    if (position && (!nearest || position->move_number() < nearest->move_number()))
      nearest = position;
  }
  return nearest;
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

/// Removes the moves from `source`, and the cards of the positions that have no other.
/// `cards` is the prefix of the learner's.
Batch removal_of(const std::string& source, const std::vector<StoreEntry>& moves,
                 const std::string& cards) {
  Batch batch;
  std::map<std::string_view, bool> is_kept;
  for (const StoreEntry& move : moves) {
    const RepertoireKey key(move);
    if (key.source == source) batch.writes.push_back({move.key, ""});
    if (key.is_own_move()) is_kept[key.place] |= key.source != source;
  }
  for (const auto& [place, stays] : is_kept) {
    if (!stays) batch.writes.push_back({cards + make_key({drill_id(place)}), ""});
  }
  return batch;
}

}  // namespace

std::vector<KnownMove> known_moves(const std::vector<BookMove>& records) {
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
      const RepertoireKey key(move);
      if (key.is_own_move()) places[key.side].insert(key.place);
      sources.insert(key.source);
    }
    view.positions = {places[White].size(), places[Black].size()};
    view.sources = {sources.begin(), sources.end()};
    return view;
  };
  co_return co_await context.summarize(
      {moves_at(context, position), context.range(KeySpace::Repertoire)}, describe);
}

Task<std::optional<Assignment>> drill_at(LearnerContext& context, const Position& position) {
  const Color side = position.turn();
  Store& store = context.call.host.store;
  const std::vector<BookMove> records =
      prepared_for(side, co_await store.scan(moves_at(context, position)));
  const std::vector<KnownMove> answers = known_moves(records);
  if (answers.empty()) co_return std::nullopt;
  Line solution(position);
  for (std::vector<KnownMove> next = answers; !next.empty();) {
    solution.play(next[0].move);
    if (solution.moves().size() == kPliesShown) break;
    next = known_moves(
        prepared_for(side, co_await store.scan(moves_at(context, solution.position()))));
  }
  const std::size_t last_word = records[0].moves.rfind(' ');
  Assignment assignment;
  assignment.id = drill_id(position_key(position));
  assignment.kind = ExerciseKind::Drill;
  assignment.fen = records[0].fen;
  assignment.moves = last_word == std::string::npos ? "" : records[0].moves.substr(0, last_word);
  assignment.source = records[0].source;
  assignment.solution = moves_text(position, solution.moves());
  assignment.others = join(sans_of(position, answers), " ");
  const OpeningBook::Entry* opening = context.starter.openings->at(position);
  assignment.title = opening != nullptr ? opening->name : "Your repertoire";
  assignment.prompt = "Play the move that you have prepared.";
  assignment.idea =
      "Think of what this line is meant to achieve, and what their last move has changed.";
  assignment.explanation = answers[0].comment;
  assignment.concepts = "repertoire";
  co_return assignment;
}

Task<std::optional<Assignment>> find_drill(LearnerContext& context, std::string_view id) {
  if (!id.starts_with(kDrill)) co_return std::nullopt;
  const auto parsed = parse_fen(id.substr(kDrill.size()));
  if (!parsed) co_return std::nullopt;
  co_return co_await drill_at(context, parsed->position);
}

Task<std::optional<Assignment>> new_drill(LearnerContext& context, std::optional<Color> side) {
  const std::optional<Position> nearest = co_await context.summarize(
      {context.range(KeySpace::Repertoire), context.range(KeySpace::Cards)},
      [side](const Store::Pages& pages) { return nearest_undrilled(pages[0], pages[1], side); });
  if (!nearest) co_return std::nullopt;
  co_return co_await drill_at(context, *nearest);
}

bool is_drill_for(std::string_view id, Color side) {
  return id.starts_with(kDrill) && turn_in(id) == side;
}

Task<std::vector<Departure>> departures_of(LearnerContext& context, const Line& game) {
  std::vector<KeyRange> ranges;
  Position position = game.start();
  for (std::size_t ply = 0; ply < std::min(game.moves().size(), kDeepestPreparation); ++ply) {
    ranges.push_back(moves_at(context, position));
    position.make(game.moves()[ply]);
  }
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
          const RepertoireKey key(entry);
          if (!key.is_own_move()) continue;
          const Result<Line> line = read_line(key.place, key.move);
          if (!line) continue;
          prepared[key.side].answered.insert(line->start().key());
          prepared[key.side].reached.insert(line->position().key());
        }
        return prepared;
      });
}

Task<> forget_repertoire(LearnerContext& context, const std::string& source) {
  const Coverage origin{source, MaterialKind::Repertoire, context.learner.name};
  // A move that is imported meanwhile changes this count, and so makes the commit stale.
  if ((co_await context.get(origin.key())).empty())
    co_await fail("not_found", fmt::format("{} has no repertoire from \"{}\".", origin.learner,
                                           excerpt(source)));
  const auto remove = [source, cards = context.key(KeySpace::Cards)](const Store::Pages& pages) {
    return removal_of(source, pages[0], cards);
  };
  Batch removal = co_await context.summarize({context.range(KeySpace::Repertoire)}, remove);
  removal.removals = {KeyRange::under(origin.key(KeySpace::Covered))};
  context.add(std::move(removal));
  context.put(origin.key(), "");
}

}  // namespace rookery
