#include "process/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/spawning.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 20;

auto process_failed(std::string message) {
  return fail("engine_failed", std::move(message));
}

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(
    const std::vector<std::string>& arguments) {
  if (arguments.empty()) return bad_request("No program was named.");
  const auto cannot_start = [&](int error) {
    return process_failed(
        fmt::format("Cannot start {}: {}.", arguments[0], std::generic_category().message(error)));
  };
  // A socket, unlike a pipe, can be written to without the risk of SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return cannot_start(errno);
  const char* search_path = std::getenv("PATH");
  const std::string path = fmt::format("PATH={}", search_path != nullptr ? search_path : "");
  pid_t id = 0;
  const int error = spawn({arguments, {path}, ends[1], ends[1]}, id);
  close(ends[1]);
  if (error == 0) return std::make_unique<ChildProcess>(id, ends[0]);
  close(ends[0]);
  return cannot_start(error);
}

ChildProcess::~ChildProcess() {
  // Its whole group, since the program may be a script around the engine.
  kill(-id_, SIGKILL);
  close(socket_);
  waitpid(id_, nullptr, 0);
}

void ChildProcess::write_line(std::string_view line) const {
  const std::string text = std::string(line) + '\n';
  for (std::size_t sent = 0; sent < text.size();) {
    const ssize_t count = send(socket_, text.data() + sent, text.size() - sent, MSG_NOSIGNAL);
    if (count < 0 && errno != EINTR) return;
    if (count > 0) sent += std::size_t(count);
  }
}

Result<std::string> ChildProcess::read_line(Deadline deadline, const std::atomic<bool>& cancelled) {
  constexpr std::int64_t kCancelCheckInterval = 50;
  while (received_.find('\n') == std::string::npos) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0 || cancelled)
      return process_failed("The program did not answer in time.");
    if (received_.size() > kLongestLine)
      return process_failed("The program wrote an endless line.");
    pollfd waiting{socket_, POLLIN, 0};
    if (poll(&waiting, 1, int(std::min<std::int64_t>(left.count(), kCancelCheckInterval))) <= 0)
      continue;
    std::array<char, 4096> chunk{};
    const ssize_t count = read(socket_, chunk.data(), chunk.size());
    if (count <= 0) return process_failed("The program has ended.");
    received_.append(chunk.data(), std::size_t(count));
  }
  std::string line = received_.substr(0, received_.find('\n'));
  received_.erase(0, line.size() + 1);
  return line;
}

}  // namespace rookery
