#include "study/openings/explorer.hpp"

#include <algorithm>

#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "study/repertoire/repertoire.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostMatches = 30;
constexpr std::size_t kDeepestName = 60;

/// The imported name of each position, else the built-in one, else none.
Task<std::vector<OpeningName>> names_at(LearnerContext& context,
                                        const std::vector<Position>& positions) {
  std::vector<KeyRange> ranges;
  std::vector<OpeningName> names;
  for (const Position& position : positions) {
    ranges.push_back(KeyRange::under(key_of(KeySpace::Openings, {position_key(position)}), 1));
    names.push_back(OpeningName::of(context.starter.openings->at(position)));
  }
  const Store::Pages imported = co_await context.read(std::move(ranges));
  for (std::size_t index = 0; index < names.size(); ++index) {
    for (const NamedOpening& own : records_in<NamedOpening>(imported[index]))
      names[index] = {own.eco, own.name};
  }
  co_return names;
}

Task<std::vector<ContinuationView>> continuations_at(LearnerContext& context,
                                                     const Position& position) {
  const std::string place = position_key(position);
  std::vector<KnownMove> imported = co_await context.summarize(
      {range_of(KeySpace::StudyMoves, {place}), range_of(KeySpace::OpeningMoves, {place})},
      [](Store::Pages pages) {
        pages[0].insert(pages[0].end(), pages[1].begin(), pages[1].end());
        return known_moves(records_in<BookMove>(pages[0]));
      });
  std::multimap<int, KnownMove, std::greater<>> by_lines;
  for (const OpeningBook::Continuation& next : context.starter.openings->continuations(position)) {
    KnownMove known{next.move};
    for (const KnownMove& other : imported) {
      if (other.move == next.move) known = other;
    }
    std::erase_if(imported, [&](const KnownMove& other) { return other.move == next.move; });
    by_lines.emplace(next.lines, std::move(known));
  }
  for (KnownMove& known : imported) by_lines.emplace(0, std::move(known));
  std::vector<ContinuationView> views;
  std::vector<Position> reached;
  for (const auto& [lines, known] : by_lines) {
    views.push_back({MoveView::of(position, known.move), {}, lines, known.sources, known.comment});
    reached.push_back(position.after(known.move));
  }
  const std::vector<OpeningName> names = co_await names_at(context, reached);
  for (std::size_t index = 0; index < views.size(); ++index) views[index].opening = names[index];
  co_return views;
}

std::vector<OpeningMatch> matches_among(const std::vector<OpeningBook::Entry>& entries,
                                        std::string_view words) {
  const std::string sought = to_lower(words);
  const std::vector<std::string_view> wanted = split_words(sought);
  std::multimap<std::size_t, OpeningBook::Entry> by_length;
  for (const OpeningBook::Entry& entry : entries) {
    const std::string text = to_lower(entry.eco) + " " + to_lower(entry.name);
    if (std::all_of(wanted.begin(), wanted.end(),
                    [&](std::string_view word) { return text.find(word) != std::string::npos; }))
      by_length.emplace(split_words(entry.moves).size(), entry);
  }
  std::vector<OpeningMatch> matches;
  for (const auto& [length, entry] : by_length) {
    if (matches.size() == kMostMatches) break;
    const Line line = read_line("", entry.moves).value_or(Line());
    matches.push_back(
        {std::string(entry.eco), std::string(entry.name), line_to_san(line.start(), line.moves())});
  }
  return matches;
}

}  // namespace

Task<std::vector<Plan>> latest_plans(LearnerContext& context,
                                     const std::vector<Position>& positions) {
  std::vector<KeyRange> ranges;
  ranges.reserve(positions.size());
  for (const Position& position : positions)
    ranges.push_back(range_of(KeySpace::Plans, {position_key(position)}));
  const Store::Pages imported = co_await context.read(std::move(ranges));
  std::vector<Plan> plans;
  for (std::size_t index = positions.size(); plans.empty() && index-- > 0;) {
    plans = records_in<Plan>(imported[index]);
    const auto starter = context.starter.plans.find(positions[index].key());
    if (starter != context.starter.plans.end()) plans.push_back(starter->second);
  }
  if (const Plan* typical = context.starter.plan_for_structure(positions.back());
      typical != nullptr && std::none_of(plans.begin(), plans.end(), [&](const Plan& plan) {
        return plan.name == typical->name;
      }))
    plans.push_back(*typical);
  co_return plans;
}

Task<OpeningReport> explore(LearnerContext& context, const Line& line) {
  std::vector<Position> positions = {line.start()};
  for (std::size_t ply = 1; ply < std::min(line.moves().size(), kDeepestName); ++ply)
    positions.push_back(positions.back().after(line.moves()[ply - 1]));
  positions.push_back(line.position());
  OpeningReport report{.fen = to_exact_fen(line.position()),
                       .san = line_to_san(line.start(), line.moves())};
  const std::vector<OpeningName> names = co_await names_at(context, positions);
  for (const OpeningName& opening : names) {
    if (opening.name) report.opening = opening;
  }
  report.is_exact = names.back().name.has_value();
  report.continuations = co_await continuations_at(context, line.position());
  std::vector<Plan> plans = co_await latest_plans(context, positions);
  for (Plan& plan : plans) report.plans.push_back({std::move(plan)});
  const std::vector<StoreEntry> counted = co_await context.call.host.store.scan(
      range_of(KeySpace::Statistics, {position_key(line.position())}));
  for (Statistics& statistics : records_in<Statistics>(counted))
    report.statistics.push_back({std::move(statistics)});
  co_return report;
}

Task<std::vector<OpeningMatch>> openings_matching(LearnerContext& context, std::string words) {
  auto search = [words,
                 entries = context.starter.openings->entries()](const Store::Pages& pages) mutable {
    const auto imported = records_in<NamedOpening>(pages[0]);
    for (const NamedOpening& opening : imported) {
      if (opening.fen.empty()) entries.push_back({opening.eco, opening.name, opening.moves});
    }
    return matches_among(entries, words);
  };
  co_return co_await context.summarize({range_of(KeySpace::Openings)}, std::move(search));
}

}  // namespace rookery
