#include "study/repertoire.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include <fmt/core.h>

#include "base/json.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "review/line_views.hpp"
#include "study/moves.hpp"
#include "study/shelving.hpp"

namespace rookery {
namespace {

constexpr std::string_view kDrill = "drill:";
constexpr std::size_t kPliesShown = 5;
constexpr std::size_t kDeepestPreparation = 80;

Color turn_in(std::string_view place) {
  return place.find(" w ") != std::string_view::npos ? White : Black;
}

/// What a repertoire note's key says, which saves reading the note.
struct Filed {
  std::string_view place;
  Color side;
  std::string_view source;

  explicit Filed(const Note& note) {
    const std::vector<std::string_view> parts = split(note.key, '\t');
    place = parts[2];
    side = parts[3] == name_of(White) ? White : Black;
    source = parts[5];
  }

  [[nodiscard]] bool is_own_move() const { return turn_in(place) == side; }
};

std::string drill_id(std::string_view place) {
  return std::string(kDrill) += place;
}

std::vector<BookMove> prepared(Sitting& sitting, const Position& position,
                               std::optional<Color> side) {
  auto records =
      sitting.notes.all<BookMove>(sitting.own(Drawer::Repertoire, position_key(position)));
  std::erase_if(records, [&](const BookMove& record) { return side && record.side != side; });
  return records;
}

std::vector<std::string> sans_of(const Position& position, const std::vector<KnownMove>& moves) {
  std::vector<std::string> sans;
  sans.reserve(moves.size());
  for (const KnownMove& known : moves) sans.push_back(to_san(position, known.move));
  return sans;
}

std::optional<Position> position_before(const BookMove& record) {
  const auto line = read_line(record.fen, record.moves);
  if (!line || line->moves().empty()) return std::nullopt;
  return line->prefix(line->moves().size() - 1).position();
}

/// The text of the note, or none.
std::string nearest_undrilled(Sitting& sitting, std::optional<Color> side) {
  std::set<std::string_view> drilled;
  for (const Note& card : sitting.notes.under(sitting.own(Drawer::Cards)))
    drilled.insert(split(card.key, '\t')[2]);
  std::string nearest;
  int least_number = std::numeric_limits<int>::max();
  for (const Note& note : sitting.notes.under(sitting.own(Drawer::Repertoire))) {
    const Filed filed(note);
    if (!filed.is_own_move() || (side && side != filed.side) ||
        drilled.count(drill_id(filed.place)) > 0)
      continue;
    const BookMove record = record_in<BookMove>(note.text).value_or(BookMove());
    // The FEN's move number rules most records out, and saves playing their moves.
    const std::string_view number = std::string_view(record.fen).substr(record.fen.rfind(' ') + 1);
    if (parse_integer<int>(number).value_or(1) >= least_number) continue;
    const auto position = position_before(record);
    if (!position || position->move_number() >= least_number) continue;
    least_number = position->move_number();
    nearest = note.text;
  }
  return nearest;
}

/// Another order of moves may lead back into the repertoire, so the last exit is the one that
/// counts.
Json departure_json(Sitting& sitting, const Line& game, Color side) {
  Json departure;
  Position position = game.start();
  for (std::size_t ply = 0; ply < std::min(game.moves().size(), kDeepestPreparation); ++ply) {
    const std::string san = to_san(position, game.moves()[ply]);
    const auto expected = sans_of(position, merged(prepared(sitting, position, side)));
    if (std::count(expected.begin(), expected.end(), san) > 0) {
      departure = nullptr;
    } else if (!expected.empty()) {
      departure = {{"side", name_of(side)},
                   {"ply", ply + 1},
                   {"number", move_number_label(position)},
                   {"san", san},
                   {"by", position.turn() == side ? "learner" : "opponent"},
                   {"expected", expected}};
    }
    position.make(game.moves()[ply]);
  }
  return departure;
}

}  // namespace

std::vector<KnownMove> merged(const std::vector<BookMove>& records) {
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

Json repertoire_json(Sitting& sitting, const Position& position) {
  Json moves = Json::array();
  for (const KnownMove& known : merged(prepared(sitting, position, std::nullopt))) {
    Json& json = moves.emplace_back(move_json(position, known.move));
    json["side"] = name_of(known.side);
    json["sources"] = known.sources;
    json["comment"] = known.comment;
  }
  ByColor<std::set<std::string_view>> places;
  std::set<std::string_view> sources;
  for (const Note& note : sitting.notes.under(sitting.own(Drawer::Repertoire))) {
    const Filed filed(note);
    if (filed.is_own_move()) places[filed.side].insert(filed.place);
    sources.insert(filed.source);
  }
  return {{"fen", to_exact_fen(position)},
          {"moves", std::move(moves)},
          {"positions", {{"white", places[White].size()}, {"black", places[Black].size()}}},
          {"sources", std::vector<std::string>(sources.begin(), sources.end())}};
}

std::optional<Task> drill_at(Sitting& sitting, const Position& position) {
  const Color side = position.turn();
  const std::vector<BookMove> records = prepared(sitting, position, side);
  const std::vector<KnownMove> answers = merged(records);
  if (answers.empty()) return std::nullopt;
  Line solution(position);
  for (auto next = answers; !next.empty() && solution.moves().size() < kPliesShown;
       next = merged(prepared(sitting, solution.position(), side)))
    solution.play(next[0].move);
  const std::size_t last_word = records[0].moves.rfind(' ');
  Task task;
  task.id = drill_id(position_key(position));
  task.kind = ExerciseKind::Drill;
  task.fen = records[0].fen;
  task.moves = last_word == std::string::npos ? "" : records[0].moves.substr(0, last_word);
  task.source = records[0].source;
  task.solution = moves_text(position, solution.moves());
  task.others = join(sans_of(position, answers), " ");
  const OpeningBook::Entry* opening = sitting.library.openings().at(position);
  task.title = opening != nullptr ? opening->name : "Your repertoire";
  task.prompt = "Play the move that you have prepared.";
  task.idea = "Think of what this line is meant to achieve, and what their last move has changed.";
  task.explanation = answers[0].comment;
  task.concepts = "repertoire";
  return task;
}

std::optional<Task> find_drill(Sitting& sitting, std::string_view id) {
  if (!id.starts_with(kDrill)) return std::nullopt;
  const auto parsed = parse_fen(id.substr(kDrill.size()));
  return parsed ? drill_at(sitting, parsed->position) : std::nullopt;
}

std::optional<Task> new_drill(Sitting& sitting, std::optional<Color> side) {
  const std::string note =
      sitting.notes.once("new drill", [&] { return nearest_undrilled(sitting, side); });
  const auto position = position_before(record_in<BookMove>(note).value_or(BookMove()));
  return position ? drill_at(sitting, *position) : std::nullopt;
}

bool is_drill_for(std::string_view id, Color side) {
  return id.starts_with(kDrill) && turn_in(id) == side;
}

Json departures_json(Sitting& sitting, const Line& game) {
  Json departures = Json::array();
  if (sitting.notes.under(sitting.own(Drawer::Repertoire), 1).empty()) return departures;
  for (const Color side : kColors) {
    if (Json departure = departure_json(sitting, game, side); !departure.is_null())
      departures.push_back(std::move(departure));
  }
  return departures;
}

Result<> forget_repertoire(Sitting& sitting, const std::string& source) {
  Notes& notes = sitting.notes;
  std::map<std::string_view, bool> is_kept;
  bool has_source = false;
  for (const Note& note : notes.under(sitting.own(Drawer::Repertoire))) {
    const Filed filed(note);
    const bool goes = filed.source == source;
    has_source = has_source || goes;
    if (goes) notes.put(note.key, "");
    if (filed.is_own_move()) is_kept[filed.place] |= !goes;
  }
  if (!has_source) {
    return fail("not_found", fmt::format("{} has no repertoire from \"{}\".", sitting.learner.name,
                                         excerpt(source)));
  }
  for (const auto& [place, stays] : is_kept) {
    if (!stays) notes.put(sitting.own(Drawer::Cards, drill_id(place)), "");
  }
  forget_coverage(notes, {source, Material::Repertoire, sitting.learner.name});
  return {};
}

}  // namespace rookery
