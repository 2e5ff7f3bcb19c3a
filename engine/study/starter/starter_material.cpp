#include "study/starter/starter_material.hpp"

#include <fmt/format.h>

#include "base/json.hpp"
#include "base/short_sort.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "insight/structure.hpp"
#include "study/transfer/entries.hpp"

namespace rookery {
namespace {

constexpr const char* kPuzzleSource = "Rookery's starter puzzles";
constexpr const char* kPrimerSource = "Rookery's primer";

}  // namespace

std::string guided_id(std::string_view topic, int step) {
  return fmt::format("{}{}:{}", kGuidedPrefix, topic, step);
}

void StarterMaterial::read_puzzles(std::string_view table) {
  if (!puzzles.empty()) return;
  for (const std::string_view row : split(table, '\n')) {
    const std::vector<std::string_view> cells = split(row, ',');
    const auto rating = cells.size() == 5 ? parse_integer<int>(cells[3]) : std::nullopt;
    if (!rating) continue;
    puzzles.push_back({{std::string(cells[1]), std::string(cells[2]), kPuzzleSource},
                       std::string(cells[0]),
                       *rating,
                       std::string(cells[4])});
  }
}

std::optional<Assignment> StarterMaterial::find(std::string_view id) const {
  for (const auto* assignments : {&guided_steps, &endings}) {
    for (const Assignment& assignment : *assignments) {
      if (assignment.id == id) return assignment;
    }
  }
  for (const Puzzle& puzzle : puzzles) {
    if (puzzle.id == puzzle_id_in(id)) return assignment_of(puzzle);
  }
  return std::nullopt;
}

const Plan* StarterMaterial::plan_for_structure(const Position& position) const {
  constexpr int kFewestPieces = 7;
  if ((position.officers(White) | position.officers(Black)).count() < kFewestPieces) return nullptr;
  for (const auto& [pattern, plan] : structures) {
    if (has_pawns(position, pattern)) return &plan;
  }
  return nullptr;
}

std::vector<Coverage> StarterMaterial::coverage() const {
  const int puzzle_count = int(puzzles.size());
  const int plan_count = int(plans.size());
  std::vector<Coverage> all = {
      {std::string(openings->credit()), MaterialKind::Openings, "", int(openings->entries().size()),
       int(openings->positions())},
      {kPuzzleSource, MaterialKind::Puzzles, "", puzzle_count, puzzle_count},
      {kPrimerSource, MaterialKind::Plans, "", plan_count, plan_count}};
  std::erase_if(all, [](const Coverage& part) { return part.records == 0; });
  return all;
}

void StarterMaterial::read_primer(std::string_view text) {
  if (!guided_steps.empty()) return;
  Json primer = parse_json(text).value_or(Json());
  if (!primer.is_object()) return;
  for (const Json& json : primer["plans"]) {
    Plan plan;
    plan.source = kPrimerSource;
    plan.version = kVersion;
    if (!read_leniently(json, slot_of(plan))) continue;
    // An opening's own plans may name moves that have long been played.
    Plan later = plan;
    later.plans = json.value("plansForPawns", plan.plans);
    for (const Json& pattern : json.value("pawns", Json::array()))
      structures.emplace_back(pattern.get<std::string>(), later);
    if (const auto line = read_line(plan.fen, plan.moves); line && !plan.moves.empty())
      plans[line->position().key()] = std::move(plan);
  }
  short_sort(structures.begin(), structures.end(),
             [](const auto& a, const auto& b) { return a.first.size() > b.first.size(); });
  for (const Json& json : primer["endings"]) {
    Assignment& ending = endings.emplace_back(Assignment{.kind = ExerciseKind::Ending});
    ending.source = kPrimerSource;
    (void)read_leniently(json, slot_of(ending));
    ending.id = "classic:" + ending.id;
  }
  for (Json& topic : primer["topics"]) {
    Assignment assignment;
    assignment.kind = ExerciseKind::Lesson;
    assignment.source = kPrimerSource;
    assignment.topic = topic.value("topic", "");
    assignment.title = topic.value("title", "");
    assignment.steps = int(topic["steps"].size());
    for (const Json& json : topic["steps"]) {
      assignment.id = guided_id(assignment.topic, ++assignment.step);
      Assignment& step = guided_steps.emplace_back(assignment);
      (void)read_leniently(json, slot_of(step));
      step.asked = int(split_words(step.solution).size());
    }
  }
}

}  // namespace rookery
