#pragma once

#include "base/json_fwd.hpp"
#include "base/result.hpp"
#include "table/record.hpp"

/// A game's stored form. Whatever a release has written, every later one must read.
namespace rookery {

inline constexpr int kRecordFormat = 1;

[[nodiscard]] Json record_to_json(const GameRecord& record);
[[nodiscard]] Result<GameRecord> record_from_json(const Json& stored);

// Parts that are stored elsewhere too. A damaged one throws.
[[nodiscard]] Json seat_to_json(const Seat& seat);
[[nodiscard]] Seat seat_from_json(const Json& stored);
[[nodiscard]] Json usage_to_json(const Usage& usage);

}  // namespace rookery
