#pragma once

#include "analysis/archive.hpp"
#include "base/clock.hpp"
#include "store/database_file.hpp"

namespace rookery {

class SqliteArchive : public Archive {
 public:
  SqliteArchive(DatabaseFile& file, Clock& clock) : file_(file), clock_(clock) {}

  Pending put(Shelf shelf, const std::string& key, std::string text,
              std::function<void(Result<>)> done) override;
  Pending get(Shelf shelf, const std::string& key,
              std::function<void(Result<std::vector<std::string>>)> done) override;

 private:
  DatabaseFile& file_;
  Clock& clock_;
  /// Each change that is on its way to the disk holds a share of this.
  const std::shared_ptr<bool> unwritten_ = std::make_shared<bool>();
};

/// What is, or would be, removed from an archive.
struct Pruning {
  int analyses = 0;
  int checkpoints = 0;
  int jobs = 0;
  std::int64_t bytes = 0;
};

/// Finds the analyses, finished jobs and checkpoints that were last written before `cutoff`, but
/// none that a queued or running job needs. With `removes`, it does. It needs a transaction.
[[nodiscard]] Result<Pruning> prune_archive(Database& database, Milliseconds cutoff, bool removes);

}  // namespace rookery
