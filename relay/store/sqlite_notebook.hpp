#pragma once

#include "base/clock.hpp"
#include "store/database_file.hpp"
#include "study/notebook.hpp"

namespace rookery {

class SqliteNotebook : public Notebook {
 public:
  SqliteNotebook(DatabaseFile& file, Clock& clock) : file_(file), clock_(clock) {}

  Pending read(const std::vector<Range>& ranges, std::function<void(Result<Pages>)> done) override;
  Pending write(const std::vector<Change>& changes,
                std::function<void(Result<bool>)> done) override;

 private:
  [[nodiscard]] Result<Pages> read_now(const std::vector<Range>& ranges);

  DatabaseFile& file_;
  Clock& clock_;
};

}  // namespace rookery
