#pragma once

#include <mutex>

#include "analysis/table_files.hpp"
#include "review/endgame.hpp"
#include "search/ending_tables.hpp"

namespace rookery {

/// Syzygy tables through Fathom, whose state is global: a process has one of these at most.
/// The files stay mapped until it ends, since Fathom's own clean-up unmaps the wrong addresses.
class Syzygy : public Tablebases, public EndingTables {
 public:
  static constexpr std::string_view kNotBuiltIn =
      "This Rookery was built without Fathom, so it cannot read Syzygy tables.";
  /// Only Linux has Fathom as a package. Without it every probe fails.
  [[nodiscard]] static bool is_built_in();

  explicit Syzygy(const std::vector<Path>& folders);

  [[nodiscard]] Result<Entry, std::string> probe(const Position& position) override;
  [[nodiscard]] std::optional<int> wdl(const Position& position) const override;
  [[nodiscard]] std::optional<int> dtz(const Position& position) const override;
  [[nodiscard]] TablebaseFiles diagnostics() const override;

 private:
  const TableFiles files_;
  /// Fathom's probe for distances is for one thread at a time.
  mutable std::mutex mutex_;
};

}  // namespace rookery
