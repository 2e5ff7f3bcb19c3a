#pragma once

#include <list>

#include "arena/arena.hpp"
#include "serve/router.hpp"
#include "store/arena_plans.hpp"

namespace rookery {

/// A relay's arenas, and their routes under /api/arenas.
class Arenas {
 public:
  Arenas(Table& table, const Config& config, ArenaPlans plans)
      : table_(table), config_(config), plans_(plans) {}

  /// Goes on with every stored arena. `revised` takes the place of its stored plan, or is added.
  [[nodiscard]] Result<> resume(const std::optional<ArenaPlan>& revised);
  /// Null if there is none.
  [[nodiscard]] Arena* find(std::string_view id);
  void add_to(std::vector<Route>& routes);

 private:
  /// Refuses the request if it names none.
  [[nodiscard]] Arena* named_in(http::Exchange& exchange);
  [[nodiscard]] Result<ArenaPlan> plan_for(const Json& request);
  void create(const http::ExchangePtr& exchange);
  void set_cap(const http::ExchangePtr& exchange, Arena& arena);
  void remove(const http::ExchangePtr& exchange, Arena& arena);
  void send_pgn(const http::ExchangePtr& exchange, std::size_t first,
                const std::shared_ptr<std::string>& pgn);

  Table& table_;
  const Config& config_;
  ArenaPlans plans_;
  std::size_t being_created_ = 0;
  /// The arena that the relay was started for, if any.
  std::string occasion_id_;
  /// The newest first.
  std::list<Arena> arenas_;
};

}  // namespace rookery
