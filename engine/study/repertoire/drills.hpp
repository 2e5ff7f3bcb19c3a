#pragma once

#include "study/repertoire/line_picker.hpp"
#include "study/study.hpp"

/// A repertoire is drilled a line at a time, and each position of it has a card of its own.
namespace rookery {

struct DrillOrder {
  std::optional<Color> side;
  /// A chapter's name, or a source's; empty for all.
  std::string chapter;
  /// No line is picked that has nothing more pressing in it.
  Need least = Need::DoneToday;
  std::size_t count = 1;
};

struct PickedLine {
  Assignment drill;
  Need need;
};

/// The most pressing first. They cover different positions, as far as they can.
Task<std::vector<PickedLine>> pick_lines(Study& study, LearnerContext& context, DrillOrder order);

/// A line that starts there. Nothing unless the learner has a move of their own in it.
Task<std::optional<Assignment>> drill_at(Study& study, LearnerContext& context, Position position);

/// Any move that is prepared is right, and the opponent answers it at once.
Task<> answer_drill(Study& study, LearnerContext& context, Exercise& exercise, Move move);

}  // namespace rookery
