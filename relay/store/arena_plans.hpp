#pragma once

#include "arena/plan.hpp"
#include "store/database.hpp"

namespace rookery {

class ArenaPlans {
 public:
  explicit ArenaPlans(Database& database) : database_(database) {}

  /// In place of any with the same id.
  [[nodiscard]] Result<> save(const ArenaPlan& plan);
  /// The oldest first. One that is damaged is logged and left out.
  [[nodiscard]] Result<std::vector<ArenaPlan>> load_all();
  [[nodiscard]] Result<> remove(const std::string& id);

 private:
  Database& database_;
};

}  // namespace rookery
