#pragma once

#include "arena/plan.hpp"
#include "store/database_file.hpp"

namespace rookery {

class ArenaPlans {
 public:
  explicit ArenaPlans(DatabaseFile& file) : file_(file) {}

  /// In place of any with the same id.
  void save(const ArenaPlan& plan, DatabaseFile::Done done);
  /// The same, before the relay serves anyone.
  [[nodiscard]] Result<> save_now(const ArenaPlan& plan);
  /// The oldest first. One that is damaged is logged and left out.
  [[nodiscard]] Result<std::vector<ArenaPlan>> load_all();
  void remove(const std::string& id, DatabaseFile::Done done);
  void after_writes(DatabaseFile::Done done) {
    file_.write([](Database& /*database*/) { return Result<>(); }, std::move(done));
  }

 private:
  DatabaseFile& file_;
};

}  // namespace rookery
