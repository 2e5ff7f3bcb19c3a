#include "study/explorer.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "review/line_views.hpp"
#include "study/moves.hpp"
#include "study/repertoire.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostMatches = 30;
constexpr std::size_t kDeepestName = 60;
constexpr std::string_view kAdvice = "Advice, which no engine has checked.";

/// An imported name comes before the library's. Null if there is neither.
Json name_at(Sitting& sitting, const Position& position) {
  const auto own =
      sitting.notes.all<NamedOpening>(key_of(Drawer::Openings, {position_key(position)}));
  if (!own.empty()) return {{"eco", own[0].eco}, {"name", own[0].name}};
  const OpeningBook::Entry* known = sitting.library.openings().at(position);
  return known != nullptr ? opening_json(known) : Json();
}

Json continuations_json(Sitting& sitting, const Position& position) {
  const OpeningBook& book = sitting.library.openings();
  const std::string place = position_key(position);
  std::vector<BookMove> records = sitting.notes.all<BookMove>(key_of(Drawer::StudyMoves, {place}));
  for (BookMove& record : sitting.notes.all<BookMove>(key_of(Drawer::OpeningMoves, {place})))
    records.push_back(std::move(record));
  std::vector<KnownMove> imported = merged(records);
  std::multimap<int, KnownMove, std::greater<>> by_lines;
  for (const OpeningBook::Continuation& next : book.continuations(position)) {
    KnownMove known{next.move};
    for (const KnownMove& other : imported) {
      if (other.move == next.move) known = other;
    }
    std::erase_if(imported, [&](const KnownMove& other) { return other.move == next.move; });
    by_lines.emplace(next.lines, std::move(known));
  }
  for (KnownMove& known : imported) by_lines.emplace(0, std::move(known));
  Json continuations = Json::array();
  for (const auto& [lines, known] : by_lines) {
    const Json name = name_at(sitting, position.after(known.move));
    Json& json = continuations.emplace_back(move_json(position, known.move));
    json.update(name.is_null() ? opening_json(nullptr) : name);
    json["lines"] = lines;
    json["sources"] = known.sources;
    json["comment"] = known.comment;
  }
  return continuations;
}

/// Without the place, which the reply gives once.
Json shown(const Fields::Listing& record) {
  Json json = Fields::write(record);
  for (const char* field : {"type", "fen", "moves"}) json.erase(field);
  return json;
}

}  // namespace

Json opening_json(const OpeningBook::Entry* opening) {
  return {{"eco", opening != nullptr ? Json(opening->eco) : Json()},
          {"name", opening != nullptr ? Json(opening->name) : Json()}};
}

std::vector<Plan> plans_at(Sitting& sitting, const Position& position) {
  auto plans = sitting.notes.all<Plan>(key_of(Drawer::Plans, {position_key(position)}));
  if (const Plan* starter = sitting.library.plan_at(position)) plans.push_back(*starter);
  return plans;
}

Json explorer_json(Sitting& sitting, const Line& line) {
  Json json = opening_json(nullptr);
  std::vector<Plan> plans;
  const auto look_up = [&](const Position& position) {
    if (Json name = name_at(sitting, position); !name.is_null()) json = std::move(name);
    // A plan holds for the opening, and not only for the position that defines it.
    if (auto here = plans_at(sitting, position); !here.empty()) plans = std::move(here);
  };
  Position position = line.start();
  for (std::size_t ply = 0; ply < std::min(line.moves().size(), kDeepestName); ++ply) {
    look_up(position);
    position.make(line.moves()[ply]);
  }
  look_up(line.position());
  json["isExact"] = !name_at(sitting, line.position()).is_null();
  json["fen"] = to_exact_fen(line.position());
  json["san"] = line_to_san(line.start(), line.moves());
  json["continuations"] = continuations_json(sitting, line.position());
  json["plans"] = Json::array();
  for (Plan& plan : plans) json["plans"].emplace_back(shown(listing_of(plan)))["note"] = kAdvice;
  json["statistics"] = Json::array();
  const std::string counted = key_of(Drawer::Statistics, {position_key(line.position())});
  for (Statistics& statistics : sitting.notes.all<Statistics>(counted))
    json["statistics"].push_back(shown(listing_of(statistics)));
  return json;
}

Json matches_json(Sitting& sitting, std::string_view words) {
  const auto imported = sitting.notes.all<NamedOpening>(key_of(Drawer::Openings));
  std::vector<OpeningBook::Entry> entries = sitting.library.openings().entries();
  for (const NamedOpening& opening : imported) {
    if (opening.fen.empty()) entries.push_back({opening.eco, opening.name, opening.moves});
  }
  const std::string sought = to_lower(words);
  const std::vector<std::string_view> wanted = split_words(sought);
  std::multimap<std::size_t, OpeningBook::Entry> by_length;
  for (const OpeningBook::Entry& entry : entries) {
    const std::string text = to_lower(entry.eco) + " " + to_lower(entry.name);
    if (std::all_of(wanted.begin(), wanted.end(),
                    [&](std::string_view word) { return text.find(word) != std::string::npos; }))
      by_length.emplace(split_words(entry.moves).size(), entry);
  }
  Json matches = Json::array();
  for (const auto& [length, entry] : by_length) {
    if (matches.size() == kMostMatches) break;
    const Line line = read_line("", entry.moves).value_or(Line());
    matches.emplace_back(opening_json(&entry))["san"] = line_to_san(line.start(), line.moves());
  }
  return matches;
}

Json coverage_json(Sitting& sitting) {
  std::vector<Coverage> sources = sitting.library.coverage();
  for (Coverage& source : sitting.notes.all<Coverage>(key_of(Drawer::Coverage)))
    sources.push_back(std::move(source));
  Json json = Json::array();
  for (Coverage& source : sources) {
    json.push_back(Fields::write(listing_of(source)));
    if (source.learner.empty()) json.back()["learner"] = nullptr;
  }
  return json;
}

}  // namespace rookery
