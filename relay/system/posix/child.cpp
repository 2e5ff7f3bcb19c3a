#include "system/child.hpp"

#include <array>
#include <csignal>

// Version 1, because version 2 has no process groups, and in Boost 1.81 it leaks descriptors.
#if __has_include(<boost/process/v1.hpp>)
#include <boost/process/v1.hpp>
#include <boost/process/v1/extend.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process.hpp>
#include <boost/process/extend.hpp>
namespace bp = boost::process;
#endif
#include <boost/asio/write.hpp>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system/posix/limits.hpp"

namespace rookery {
namespace {

/// Waits for the child. Returns its exit status, unless a signal ended it.
std::optional<int> reap(int child_id) {
  int state = 0;
  if (child_id <= 0 || waitpid(child_id, &state, 0) < 0 || !WIFEXITED(state)) return std::nullopt;
  return WEXITSTATUS(state);
}

// They are marked and not closed, because Boost reports a failed exec through one of them. Its own
// limit_handles closes that one too.
void close_other_files_at_exec() {
#ifdef CLOSE_RANGE_CLOEXEC
  if (close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0) return;  // Linux 5.11
#endif
  for (int file = STDERR_FILENO + 1; file < kMostOpenFiles; ++file)
    fcntl(file, F_SETFD, FD_CLOEXEC);
}

struct ChildSetup : bp::extend::handler {
  /// It moves to a new session and to a grandchild, and the child exits.
  bool is_detached = false;

  void on_exec_setup(auto& /*executor*/) const {
    std::signal(SIGPIPE, SIG_DFL);
    if (is_detached) setsid();
    if (is_detached && fork() != 0) _exit(0);
    close_other_files_at_exec();
  }
  // After a failed exec Boost does not wait for the child, which may leave a zombie.
  void on_error(auto& executor, const std::error_code& /*error*/) const {
    if constexpr (requires { executor.pid; }) reap(executor.pid);
  }
};

bp::environment environment_for(const Launch& launch) {
  bp::environment environment;
  for (const auto& variable : boost::this_process::environment()) {
    const std::string name = variable.get_name();
    if (launch.inherits_environment ? launch.variables.count(name) == 0 : name == "PATH")
      environment.set(name, variable.to_string());
  }
  for (const auto& [name, value] : launch.variables) {
    if (!value.empty()) environment.set(name, value);
  }
  return environment;
}

/// Returns the id of a child that is still to be reaped.
int spawn(const Launch& launch, auto&&... options) {
  std::vector<std::string> arguments = launch.arguments;
  // Boost cannot pass an empty argument.
  if (const auto& line = launch.shell_line)
    arguments = {"/bin/sh", "-c", line->empty() ? ":" : *line};
  const Path program = find_program(arguments[0]);
  if (program.empty()) throw std::system_error(ENOENT, std::generic_category());
  std::error_code error;
  bp::child child(program, bp::args = std::vector(arguments.begin() + 1, arguments.end()), error,
                  environment_for(launch), std::forward<decltype(options)>(options)...);
  if (error) throw std::system_error(error);
  child.detach();
  return child.id();
}

/// It leads a process group of its own.
class GroupLeader final : public Child {
 public:
  GroupLeader(const Launch& launch, std::FILE* input) {
    const auto spawn_with = [&](auto&& source) {
      return spawn(launch, group_, ChildSetup(), (bp::std_in < source), (bp::std_out > output_));
    };
    id_ = input != nullptr ? spawn_with(input) : spawn_with(input_);
  }
  ~GroupLeader() override { kill(); }

  void write(std::string_view text) override {
    boost::asio::async_write(input_, boost::asio::buffer(text),
                             [](auto /*error*/, std::size_t /*count*/) {});
    await(input_, [this] { return has_exited(); });
  }

  bool read_some(std::string& output) override {
    std::array<char, 1 << 16> chunk;
    bool is_open = true;
    output_.async_read_some(boost::asio::buffer(chunk), [&](auto error, std::size_t count) {
      output.append(chunk.data(), count);
      is_open = !error || error == boost::asio::error::operation_aborted;
    });
    await(output_, [] { return true; });
    return is_open;
  }

  // This does not reap the child, so its id cannot be reused before its group is killed.
  [[nodiscard]] bool has_exited() const override {
    siginfo_t state{};
    return waitid(P_PID, id_, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
  }

  std::optional<int> kill() override {
    if (std::error_code ignored; group_.valid()) group_.terminate(ignored);
    return reap(std::exchange(id_, 0));
  }

 private:
  /// Finishes the pending operation, or cancels it once it is slow and `gives_up`.
  void await(bp::async_pipe& pending, const std::function<bool()>& gives_up) {
    for (context_.restart(); context_.run_for(kReadInterval), !context_.stopped();) {
      if (gives_up()) pending.cancel();
    }
  }

  boost::asio::io_context context_;
  bp::async_pipe output_{context_};
  bp::async_pipe input_{context_};
  /// Keeps the read end open, so that writing to a dead child cannot raise SIGPIPE.
  bp::pipe input_copy_ = bp::pipe(input_);
  bp::group group_;
  int id_ = 0;
};

}  // namespace

Path find_program(const Path& name) {
  return name.has_parent_path() ? name : bp::search_path(name);
}

std::unique_ptr<Child> Child::start(const Launch& launch, std::FILE* input) {
  return std::make_unique<GroupLeader>(launch, input);
}

void launch_detached(const Launch& launch, const Path& folder, std::FILE* log) {
  const auto spawn_with = [&](auto&& sink) {
    return spawn(launch, ChildSetup{.is_detached = true}, bp::start_dir = folder.string(),
                 (bp::std_in < bp::null), (bp::std_out & bp::std_err) > sink);
  };
  reap(log != nullptr ? spawn_with(log) : spawn_with(bp::null));
}

}  // namespace rookery
