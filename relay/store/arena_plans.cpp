#include "store/arena_plans.hpp"

#include "base/json.hpp"
#include "host/log.hpp"

namespace rookery {

Result<> ArenaPlans::save(const ArenaPlan& plan) {
  return database_
      .change("REPLACE INTO arenas (id, plan) VALUES (?, ?)",
              {plan.id, to_text(plan_to_json(plan))})
      .map([](int /*rows*/) {});
}

Result<std::vector<ArenaPlan>> ArenaPlans::load_all() {
  std::vector<ArenaPlan> plans;
  const auto take = [&](const Database::Row& row) {
    auto plan = parse_json(row.text(1)).and_then(plan_from_json);
    if (plan) return plans.push_back(std::move(*plan));
    log::write(log::Level::Error, "arena unreadable",
               {{"arena", row.text(0)}, {"error", plan.error().message}});
  };
  return database_.query("SELECT id, plan FROM arenas ORDER BY number", {}, take).map([&] {
    return std::move(plans);
  });
}

Result<> ArenaPlans::remove(const std::string& id) {
  return database_.change("DELETE FROM arenas WHERE id = ?", {id}).map([](int /*rows*/) {});
}

}  // namespace rookery
