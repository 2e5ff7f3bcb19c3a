#pragma once

#include <list>

#include "arena/arena.hpp"
#include "serve/router.hpp"
#include "store/arena_plans.hpp"

namespace rookery {

/// A relay's arenas, and their routes under /api/arenas.
class Arenas {
 public:
  Arenas(Table& table, ArenaPlans plans) : table_(table), plans_(plans) {}

  /// Goes on with every stored arena. `revised` takes the place of its stored plan, or is added.
  [[nodiscard]] Result<> resume(const std::optional<ArenaPlan>& revised);
  /// Null if there is none.
  [[nodiscard]] Arena* find(std::string_view id);
  void add_to(std::vector<Route>& routes);

 private:
  [[nodiscard]] Result<Arena*> create(const Json& request);
  [[nodiscard]] http::Response remove(Arena& arena);

  Table& table_;
  ArenaPlans plans_;
  /// The arena that the relay was started for, if any.
  std::string occasion_id_;
  /// The newest first.
  std::list<Arena> arenas_;
};

}  // namespace rookery
