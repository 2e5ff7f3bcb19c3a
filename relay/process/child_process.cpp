#include "process/child_process.hpp"

#include <array>
#include <thread>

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
#include <fmt/core.h>

#include "base/text.hpp"
#include "posix/file.hpp"
#include "posix/process.hpp"

namespace rookery {
namespace {

constexpr std::string_view kSecretVariables =
    "ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN OPENAI_API_KEY CHESS_API_KEY CHESS_OPERATOR_KEY "
    "CHESS_SEAT_TOKEN";
constexpr std::size_t kLongestOutputLine = std::size_t{1} << 20;
constexpr std::size_t kMostShellOutput = 256 << 10;
constexpr std::chrono::milliseconds kChildCheckInterval{20};

bp::environment inherited_environment(const Variables& added) {
  bp::environment environment;
  for (const auto& variable : boost::this_process::environment()) {
    if (!index_among(variable.get_name(), kSecretVariables) &&
        added.count(variable.get_name()) == 0)
      environment.set(variable.get_name(), variable.to_string());
  }
  for (const auto& [name, value] : added) {
    if (!value.empty()) environment.set(name, value);
  }
  return environment;
}

struct ChildSetup : bp::extend::handler {
  bool is_detached = false;

  void on_exec_setup(auto& /*executor*/) const { prepare_child(is_detached); }
  // After a failed exec Boost does not wait for the child, which may leave a zombie.
  void on_error(auto& executor, const std::error_code& /*error*/) const {
    if constexpr (requires { executor.pid; }) reap(executor.pid);
  }
};

/// Returns the id of a child that is still to be reaped. Throws `std::system_error`.
int launch(const std::vector<std::string>& arguments, auto&&... options) {
  const Path program = find_program(arguments[0]);
  if (program.empty()) throw std::system_error(ENOENT, std::generic_category());
  std::error_code error;
  bp::child child(program, bp::args = std::vector(arguments.begin() + 1, arguments.end()), error,
                  std::forward<decltype(options)>(options)...);
  if (error) throw std::system_error(error);
  child.detach();
  return child.id();
}

/// A child in a process group of its own, whose output we read.
struct PipedChild {
  boost::asio::io_context context;
  bp::async_pipe pipe{context};
  bp::group group;
  int id = 0;
  std::string output;

  ~PipedChild() { kill(); }

  /// Returns the child's exit status, if it had exited by itself.
  std::optional<int> kill() {
    if (std::error_code ignored; group.valid()) group.terminate(ignored);
    return reap(std::exchange(id, 0));
  }

  /// Waits briefly for more output. False once the child has closed the pipe.
  bool read_some() {
    std::array<char, 1 << 16> chunk;
    bool is_open = true;
    pipe.async_read_some(boost::asio::buffer(chunk), [&](auto error, std::size_t count) {
      output.append(chunk.data(), count);
      is_open = !error || error == boost::asio::error::operation_aborted;
    });
    await(pipe, [] { return true; });
    return is_open;
  }

  /// Finishes the pending operation, or cancels it once it is slow and `gives_up`.
  void await(bp::async_pipe& pending, const std::function<bool()>& gives_up) {
    for (context.restart(); context.run_for(kChildCheckInterval), !context.stopped();) {
      if (gives_up()) pending.cancel();
    }
  }
};

class LineProcess : public ChildProcess {
 public:
  explicit LineProcess(const std::vector<std::string>& arguments) {
    bp::environment environment;
    environment.set("PATH", boost::this_process::environment()["PATH"].to_string());
    process_.id = launch(arguments, environment, process_.group, ChildSetup(),
                         (bp::std_in < input_), (bp::std_out > process_.pipe));
  }

  void write_line(std::string_view line) override {
    const std::string text = std::string(line) + '\n';
    boost::asio::async_write(input_, boost::asio::buffer(text),
                             [](auto /*error*/, std::size_t /*count*/) {});
    process_.await(input_, [&] { return has_exited(process_.id); });
  }

  Result<std::string> read_line(Deadline deadline, const std::atomic<bool>& cancelled) override {
    std::string& output = process_.output;
    while (output.find('\n') == std::string::npos) {
      if (cancelled || std::chrono::steady_clock::now() >= deadline)
        return fail("engine_failed", "The program did not answer in time.");
      if (output.size() > kLongestOutputLine)
        return fail("engine_failed", "The program wrote an endless line.");
      if (!process_.read_some()) return fail("engine_failed", "The program has ended.");
    }
    std::string line = output.substr(0, output.find('\n'));
    output.erase(0, line.size() + 1);
    return line;
  }

 private:
  PipedChild process_;
  bp::async_pipe input_{process_.context};
  /// Keeps the read end open, so that writing to a dead child cannot raise SIGPIPE.
  bp::pipe input_copy_ = bp::pipe(input_);
};

auto cannot_start(std::string code, std::string_view program, const std::system_error& error) {
  return fail(std::move(code),
              fmt::format("Cannot start {}: {}.", program, error.code().message()));
}

}  // namespace

Path find_program(const Path& name) {
  return name.has_parent_path() ? name : bp::search_path(name);
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(
    const std::vector<std::string>& arguments) try {
  if (arguments.empty()) return bad_request("No program was named.");
  return std::make_unique<LineProcess>(arguments);
} catch (const std::system_error& error) {
  return cannot_start("engine_failed", arguments[0], error);
}

Result<ShellRun> run_shell(const std::string& command, const Path& input,
                           const Variables& variables, Milliseconds timeout,
                           const std::atomic<bool>& cancelled) try {
  const auto file = File::open(input, File::Mode::Read);
  if (!file) return fail(file.error());
  PipedChild shell;
  // Boost cannot pass an empty argument.
  shell.id =
      launch({"/bin/sh", "-c", command.empty() ? ":" : command}, inherited_environment(variables),
             shell.group, ChildSetup(), (bp::std_in < file->stream()), (bp::std_out > shell.pipe));
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(timeout);
  while (!has_exited(shell.id) && !cancelled && std::chrono::steady_clock::now() < deadline) {
    if (!shell.read_some()) std::this_thread::sleep_for(kChildCheckInterval);
    if (shell.output.size() > 2 * kMostShellOutput)
      shell.output.erase(0, shell.output.size() - kMostShellOutput);
  }
  const auto status = shell.kill();
  shell.read_some();
  return ShellRun{std::move(shell.output), status};
} catch (const std::system_error& error) {
  return cannot_start("internal", "a shell", error);
}

Result<> start_detached(const DetachedProgram& program) try {
  const auto output = File::open(program.output, File::Mode::Append);
  if (!output) return fail(output.error());
  reap(launch(program.arguments, inherited_environment(program.variables),
              ChildSetup{.is_detached = true}, bp::start_dir = program.folder.string(),
              (bp::std_in < bp::null), (bp::std_out & bp::std_err) > output->stream()));
  return {};
} catch (const std::system_error& error) {
  return cannot_start("internal", program.arguments[0], error);
}

}  // namespace rookery
