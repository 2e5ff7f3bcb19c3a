#include "store/arena_plans.hpp"

#include "base/json.hpp"
#include "host/log.hpp"

namespace rookery {
namespace {

DatabaseFile::Work saving(const ArenaPlan& plan) {
  return [id = plan.id, text = to_text(plan_to_json(plan))](Database& database) {
    return database.execute(
        "INSERT INTO arenas (id, plan) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET plan = ?2",
        {id, text});
  };
}

}  // namespace

void ArenaPlans::save(const ArenaPlan& plan, DatabaseFile::Done done) {
  file_.write(saving(plan), std::move(done));
}

Result<> ArenaPlans::save_now(const ArenaPlan& plan) {
  return file_.write_now(saving(plan));
}

Result<std::vector<ArenaPlan>> ArenaPlans::load_all() {
  std::vector<ArenaPlan> plans;
  const auto take = [&](const Database::Row& row) {
    auto plan = parse_json(row.text(1)).and_then(plan_from_json);
    if (plan) return plans.push_back(std::move(*plan));
    log::write(log::Level::Error, "arena unreadable",
               {{"arena", row.text(0)}, {"error", plan.error().message}});
  };
  return file_.reader().query("SELECT id, plan FROM arenas ORDER BY number", {}, take).map([&] {
    return std::move(plans);
  });
}

void ArenaPlans::remove(const std::string& id, DatabaseFile::Done done) {
  file_.write(
      [id](Database& database) {
        return database.execute("DELETE FROM arenas WHERE id = ?", {id});
      },
      std::move(done));
}

}  // namespace rookery
