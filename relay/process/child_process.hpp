#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "base/result.hpp"

namespace rookery {

/// Another program, spoken to a line at a time. It gets no shell and none of our environment but
/// PATH, and it is killed when this object goes.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  [[nodiscard]] static Result<std::unique_ptr<ChildProcess>> start(
      const std::vector<std::string>& arguments);

  ChildProcess(pid_t id, int socket) : id_(id), socket_(socket) {}
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// A child that has gone shows at the next read.
  void write_line(std::string_view line) const;
  [[nodiscard]] Result<std::string> read_line(Deadline deadline,
                                              const std::atomic<bool>& cancelled = false);

 private:
  pid_t id_;
  int socket_;
  std::string received_;
};

}  // namespace rookery
