#include "study/library.hpp"

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "study/moves.hpp"

namespace rookery {
namespace {

constexpr const char* kPuzzleSource = "Rookery's starter puzzles";
constexpr const char* kPrimerSource = "Rookery's primer";

}  // namespace

std::string guided_id(std::string_view topic, int step) {
  return fmt::format("topic:{}:{}", topic, step);
}

const std::vector<Puzzle>& Library::puzzles() const {
  if (!puzzles_.empty()) return puzzles_;
  for (const std::string_view row : split(supplies_.puzzles, '\n')) {
    const std::vector<std::string_view> cells = split(row, ',');
    const auto rating = cells.size() == 5 ? parse_integer<int>(cells[3]) : std::nullopt;
    if (!rating) continue;
    Puzzle& puzzle = puzzles_.emplace_back();
    puzzle.id = cells[0];
    puzzle.fen = cells[1];
    puzzle.moves = cells[2];
    puzzle.rating = *rating;
    puzzle.themes = cells[4];
    puzzle.source = kPuzzleSource;
  }
  return puzzles_;
}

const Plan* Library::plan_at(const Position& position) const {
  read_primer();
  const auto found = plans_.find(position.key());
  return found != plans_.end() ? &found->second : nullptr;
}

const std::vector<Task>& Library::guided_lessons() const {
  read_primer();
  return lessons_;
}

std::vector<Coverage> Library::coverage() const {
  read_primer();
  const int puzzle_count = int(puzzles().size());
  const int plan_count = int(plans_.size());
  std::vector<Coverage> all = {{std::string(openings_.credit()), Material::Openings, "",
                                int(openings_.entries().size()), int(openings_.positions())},
                               {kPuzzleSource, Material::Puzzles, "", puzzle_count, puzzle_count},
                               {kPrimerSource, Material::Plans, "", plan_count, plan_count}};
  std::erase_if(all, [](const Coverage& part) { return part.records == 0; });
  return all;
}

void Library::read_all() const {
  read_primer();
  (void)puzzles();
  (void)openings_.entries();
}

void Library::read_primer() const {
  if (!lessons_.empty()) return;
  Json primer = parse_json(supplies_.primer).value_or(Json());
  if (!primer.is_object()) return;
  for (const Json& json : primer["plans"]) {
    Plan plan;
    plan.source = kPrimerSource;
    plan.version = kVersion;
    const auto read = Fields::read(json, listing_of(plan));
    if (const auto line = read_line(plan.fen, plan.moves); read && line)
      plans_[line->position().key()] = std::move(plan);
  }
  for (Json& topic : primer["topics"]) {
    Task task;
    task.kind = ExerciseKind::Lesson;
    task.source = kPrimerSource;
    task.topic = topic.value("topic", "");
    task.title = topic.value("title", "");
    task.steps = int(topic["steps"].size());
    for (const Json& json : topic["steps"]) {
      task.id = guided_id(task.topic, ++task.step);
      Task& step = lessons_.emplace_back(task);
      (void)Fields::read(json, listing_of(step));
      step.asked = int(split_words(step.solution).size());
    }
  }
}

}  // namespace rookery
