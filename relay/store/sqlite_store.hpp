#pragma once

#include "base/clock.hpp"
#include "storage/store.hpp"
#include "store/database_file.hpp"

namespace rookery {

class SqliteStore : public Store {
 public:
  explicit SqliteStore(DatabaseFile& file) : file_(file) {}

  Pending read(std::vector<KeyRange> ranges, std::function<void(Result<Pages>)> done) override;
  Pending write(Batch batch, std::function<void(Result<>)> done) override;

  /// When a relay last ran clocks here.
  [[nodiscard]] Milliseconds last_alive();
  void mark_alive(Milliseconds now);

  [[nodiscard]] DatabaseFile& file() { return file_; }

 private:
  DatabaseFile& file_;
};

[[nodiscard]] Result<std::vector<StoreEntry>> read_range(Database& database, const KeyRange& range);

}  // namespace rookery
