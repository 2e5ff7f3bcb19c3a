#pragma once

#include <functional>
#include <string>

#include "base/clock.hpp"
#include "search/analyst.hpp"
#include "table/game.hpp"

namespace rookery {

/// Where games last. Its calls may answer before or after they return.
class Store {
 public:
  /// The code of a refused save whose game someone else has changed meanwhile.
  static constexpr std::string_view kStale = "stale";

  virtual ~Store() = default;
  /// Succeeds once the game is committed, and only on top of the revision before it.
  virtual void save(const Game& game, std::function<void(Result<>)> done) = 0;
  virtual void load(const std::string& id, std::function<void(Result<GameRecord>)> done) = 0;
};

/// What a host lends the core, which has no I/O and no threads of its own. Every callback comes on
/// the one thread that owns the table.
struct Ports {
  Clock& clock;
  Store& store;
  Analyst& analyst;
  std::function<std::uint64_t()> random;
};

}  // namespace rookery
