#include "process/shell.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.hpp"
#include "process/spawning.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostOutput = 256 << 10;
constexpr int kCheckInterval = 20;

/// Up to all that a pipe holds.
void read_some(int pipe, std::string& output) {
  std::array<char, 1 << 16> chunk{};
  const ssize_t count = read(pipe, chunk.data(), chunk.size());
  if (count > 0) output.append(chunk.data(), std::size_t(count));
  if (output.size() > 2 * kMostOutput) output.erase(0, output.size() - kMostOutput);
}

/// It is not reaped yet, so its id cannot come to mean another process.
bool has_ended(pid_t id) {
  siginfo_t state{};
  return waitid(P_PID, id_t(id), &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
}

}  // namespace

Result<ShellRun> run_shell(const std::string& command, int input,
                           std::vector<std::string> variables, Milliseconds timeout,
                           const std::atomic<bool>& cancelled) {
  const auto cannot_start = [](int error) {
    return fail("internal",
                "Cannot start a shell: " + std::generic_category().message(error) + ".");
  };
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return cannot_start(errno);
  const Pending closes([ends] { std::for_each(ends.begin(), ends.end(), close); });
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  pid_t id = 0;
  if (const int error =
          spawn({{"/bin/sh", "-c", command}, std::move(variables), input, ends[1]}, id))
    return cannot_start(error);

  ShellRun run;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(timeout);
  while (!has_ended(id) && !cancelled && std::chrono::steady_clock::now() < deadline) {
    pollfd waiting{ends[0], POLLIN, 0};
    if (poll(&waiting, 1, kCheckInterval) > 0) read_some(ends[0], run.output);
  }
  kill(-id, SIGKILL);
  int state = 0;
  waitpid(id, &state, 0);
  read_some(ends[0], run.output);
  if (WIFEXITED(state)) run.status = WEXITSTATUS(state);
  return run;
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) ||
           std::string_view("/._-:").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + "'";
}

std::vector<std::string> words_of_command(std::string_view line) {
  std::vector<std::string> words(1);
  char open_quote = 0;
  for (const char c : line) {
    if (c == open_quote || (open_quote == 0 && (c == '"' || c == '\''))) {
      open_quote = open_quote == 0 ? c : '\0';
    } else if (open_quote == 0 && is_space(c)) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  std::erase(words, "");
  return words;
}

}  // namespace rookery
