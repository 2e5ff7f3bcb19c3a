#pragma once

#include <cstdint>
#include <functional>

#include "access/policy.hpp"
#include "async/pool.hpp"
#include "base/clock.hpp"
#include "storage/store.hpp"
#include "tools/questions.hpp"
#include "tools/type_map.hpp"

namespace rookery {

struct Catalogue;

/// The ports that every feature may use. The core has no I/O and no threads of its own, and every
/// callback comes on the one thread that runs it.
struct Host {
  using ReadAsset = std::function<Task<std::string_view>(std::string_view name)>;

  Clock& clock;
  Store& store;
  std::function<std::uint64_t()> random;
  /// A file that comes with the program, such as "openings", and lasts as long. A page has to fetch
  /// it; if that fails it is empty this time.
  ReadAsset read_asset;
  /// Without one, heavy work is done on the spot.
  Pool* pool = nullptr;
  /// Only where strangers share the host.
  Secrets* secrets = nullptr;
  OperatorLog log_operator;
  const Catalogue* catalogue = nullptr;
  /// The service of each feature that the host has linked.
  TypeMap services;
  OpenQuestions questions;

  [[nodiscard]] Result<> authorize(const Principal& who, Act act, Ties ties = {},
                                   std::string_view subject = "it") const {
    return rookery::authorize(log_operator, who, act, ties, subject);
  }
};

}  // namespace rookery
