#pragma once

#include <mutex>

#include "analysis/table_files.hpp"
#include "review/endgame.hpp"

namespace rookery {

/// Syzygy tables through Fathom, whose state is global: a process has one of these at most.
/// The files stay mapped until it ends, since Fathom's own clean-up unmaps the wrong addresses.
class Syzygy : public Tablebases {
 public:
  explicit Syzygy(const std::vector<Path>& folders);

  [[nodiscard]] Result<Entry, std::string> probe(const Position& position) override;
  [[nodiscard]] TablebaseFiles diagnostics() const override;

 private:
  const TableFiles files_;
  std::mutex mutex_;
};

}  // namespace rookery
