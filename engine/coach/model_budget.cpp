#include "coach/model_budget.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace rookery {

constexpr std::string_view kDailyTokens = "coach-tokens";

Task<> ModelBudget::reserve(Store& store, std::int64_t estimate, Milliseconds now) {
  if (day_ != day_of(now)) {
    const std::string stored = co_await store.get(make_key({kDailyTokens, sortable(day_of(now))}));
    if (std::exchange(day_, day_of(now)) != day_of(now))
      spent_ = parse_integer<std::int64_t>(stored).value_or(0);
  }
  if (spent_ + estimate > daily_tokens_) {
    co_await fail(
        "capacity",
        fmt::format("This relay's coach has too few of today's {} tokens left. Its operator "
                    "can raise CHESS_COACH_TOKENS.",
                    daily_tokens_));
  }
  spent_ += estimate;
  co_await save(store);
}

Task<> ModelBudget::settle(Store& store, std::int64_t estimate, std::int64_t spent) {
  spent_ = std::max<std::int64_t>(spent_ + spent - estimate, 0);
  co_await save(store);
}

Task<> ModelBudget::save(Store& store) const {
  const std::string today = make_key({kDailyTokens, sortable(day_)});
  Batch batch;
  batch.writes.push_back({today, std::to_string(spent_)});
  batch.removals.push_back({make_key({kDailyTokens}), today});
  return store.write(std::move(batch));
}

}  // namespace rookery
