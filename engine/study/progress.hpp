#pragma once

#include "study/sitting.hpp"

namespace rookery {

/// `{learner, profile}`.
[[nodiscard]] Json learner_json(const Learner& learner);

/// The same, with the rating, what is due, and the history by concept and by day.
[[nodiscard]] Json progress_json(Sitting& sitting);

}  // namespace rookery
