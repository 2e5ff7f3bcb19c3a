#pragma once

#include "base/clock.hpp"
#include "store/database.hpp"
#include "study/notebook.hpp"

namespace rookery {

class SqliteNotebook : public Notebook {
 public:
  SqliteNotebook(Database& database, Clock& clock) : database_(database), clock_(clock) {}

  Pending read(const std::vector<Range>& ranges, std::function<void(Result<Pages>)> done) override;
  Pending write(const std::vector<Change>& changes,
                std::function<void(Result<bool>)> done) override;

 private:
  [[nodiscard]] Result<Pages> read_now(const std::vector<Range>& ranges);
  [[nodiscard]] Result<bool> write_now(const std::vector<Change>& changes);
  /// Says whether the note was as expected.
  [[nodiscard]] Result<bool> apply(const Change& change);

  Database& database_;
  Clock& clock_;
};

}  // namespace rookery
