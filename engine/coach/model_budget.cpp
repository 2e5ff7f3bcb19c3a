#include "coach/model_budget.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace rookery {

Result<> ModelBudget::reserve(std::int64_t estimate, Milliseconds now) {
  if (std::exchange(day_, day_of(now)) != day_of(now)) spent_ = 0;
  if (spent_ + estimate > daily_tokens_) {
    return fail(
        "capacity",
        fmt::format("This relay's coach has too few of today's {} tokens left. Its operator "
                    "can raise CHESS_COACH_TOKENS.",
                    daily_tokens_));
  }
  spent_ += estimate;
  return {};
}

void ModelBudget::settle(std::int64_t estimate, std::int64_t spent) {
  spent_ = std::max<std::int64_t>(spent_ + spent - estimate, 0);
}

}  // namespace rookery
