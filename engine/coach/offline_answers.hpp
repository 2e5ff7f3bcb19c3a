#pragma once

#include "study/study.hpp"

/// What Rookery itself says to the questions that take one press.
namespace rookery {

/// Of the person's last move, the move that led to the position, or their wrong answer.
Task<std::string> answer_why(Study& study, Call& call, ShownBoard board);
Task<std::string> answer_plan(Study& study, Call& call, ShownBoard board);
/// From the person's library and their training.
Task<std::string> answer_work(Study& study, Call& call);

}  // namespace rookery
