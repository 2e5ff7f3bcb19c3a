#include "process/child_process.hpp"

#include <thread>

#include <boost/dll/runtime_symbol_info.hpp>
#include <fmt/format.h>

#include "base/text.hpp"
#include "system/file.hpp"
#include "system/system.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestOutputLine = std::size_t{1} << 20;
constexpr std::size_t kMostShellOutput = 256 << 10;

Variables without_secrets(Variables given) {
  for (const char* name : {"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY",
                           "CHESS_API_KEY", "CHESS_OPERATOR_KEY", "CHESS_SEAT_TOKEN"})
    given.try_emplace(name);
  return given;
}

auto cannot_start(std::string code, std::string_view program, const std::system_error& error) {
  return fail(std::move(code),
              fmt::format("Cannot start {}: {}.", program, cause_of(error.code())));
}

}  // namespace

Path own_executable() {
  std::error_code error;
  const Path path = boost::dll::program_location(error);
  if (error) return "rookery";
  // After a rebuild, Linux adds " (deleted)" to the name.
  return exists(path, error) ? path : path.parent_path() / "rookery";
}

Result<ChildProcess> ChildProcess::start(const std::vector<std::string>& arguments) try {
  if (arguments.empty()) return bad_request("No program was named.");
  return ChildProcess(
      Child::start({.arguments = arguments, .inherits_environment = false}, nullptr));
} catch (const std::system_error& error) {
  return cannot_start("engine_failed", arguments[0], error);
}

void ChildProcess::write_line(std::string_view line) {
  child_->write(std::string(line) + '\n');
}

Result<std::string> ChildProcess::read_line(Deadline deadline, const std::atomic<bool>& cancelled) {
  while (output_.find('\n') == std::string::npos) {
    if (cancelled || std::chrono::steady_clock::now() >= deadline)
      return fail("engine_failed", "The program did not answer in time.");
    if (output_.size() > kLongestOutputLine)
      return fail("engine_failed", "The program wrote an endless line.");
    if (!child_->read_some(output_)) return fail("engine_failed", "The program has ended.");
  }
  std::string line = output_.substr(0, output_.find('\n'));
  output_.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

bool ShellRun::could_not_start() const {
  return kIsWindows ? status == 9009 : status == 126 || status == 127;
}

Result<ShellRun> run_shell(const std::string& command, const Path& input,
                           const Variables& variables, Milliseconds timeout,
                           const std::atomic<bool>& cancelled) try {
  const auto file = File::open(input, File::Mode::Read);
  if (!file) return fail(file.error());
  const auto shell = Child::start({.shell_line = command, .variables = without_secrets(variables)},
                                  file->stream());
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(timeout);
  std::string output;
  while (!shell->has_exited() && !cancelled && std::chrono::steady_clock::now() < deadline) {
    if (!shell->read_some(output)) std::this_thread::sleep_for(Child::kReadInterval);
    if (output.size() > 2 * kMostShellOutput) output.erase(0, output.size() - kMostShellOutput);
  }
  const auto status = shell->kill();
  shell->read_some(output);
  return ShellRun{std::move(output), status};
} catch (const std::system_error& error) {
  return cannot_start("internal", "a shell", error);
}

Result<> start_detached(const DetachedProgram& program) try {
  std::optional<File> log;
  if (program.output) {
    auto opened = File::open(*program.output, File::Mode::Append);
    if (!opened) return fail(opened.error());
    log = std::move(*opened);
  }
  launch_detached({.arguments = program.arguments, .variables = without_secrets(program.variables)},
                  program.folder, log ? log->stream() : nullptr);
  return {};
} catch (const std::system_error& error) {
  return cannot_start("internal", program.arguments[0], error);
}

}  // namespace rookery
