#include "posix/process.hpp"

#include <algorithm>
#include <csignal>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace rookery {

constexpr int kMostOpenFiles = 1 << 17;

int process_id() {
  return getpid();
}

std::filesystem::path own_executable() {
  std::error_code error;
  const auto path = std::filesystem::read_symlink("/proc/self/exe", error);
  if (error) return "rookery";
  // After a rebuild the link ends in " (deleted)".
  return exists(path, error) ? path : path.parent_path() / "rookery";
}

void lower_thread_priority([[maybe_unused]] int niceness) {
#ifdef __linux__  // Elsewhere this would apply to the whole process.
  if (niceness > 0) setpriority(PRIO_PROCESS, id_t(gettid()), niceness);
#endif
}

std::size_t prepare_server_process() {
  ignore_broken_pipe_signal();
  ignore_file_size_signal();
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 1 << 20);  // So that a hash table, once freed, goes back to the system.
#endif
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{std::min<rlim_t>(files.rlim_max, kMostOpenFiles), files.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
}

void ignore_broken_pipe_signal() {
  std::signal(SIGPIPE, SIG_IGN);
}

void ignore_file_size_signal() {
  std::signal(SIGXFSZ, SIG_IGN);
}

Pending on_interruption(void (*handler)(int signal)) {
  const auto install = [](void (*action)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, action);
  };
  install(handler);
  return Pending([install] { install(SIG_DFL); });
}

void prepare_child(bool is_detached) {
  std::signal(SIGPIPE, SIG_DFL);
  if (is_detached) setsid();
  if (is_detached && fork() != 0) _exit(0);
    // Marked and not closed, because Boost reports a failed exec through one of them. Its own
    // limit_handles closes that one too.
#ifdef CLOSE_RANGE_CLOEXEC
  if (close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0) return;  // Linux 5.11
#endif
  for (int file = STDERR_FILENO + 1; file < kMostOpenFiles; ++file)
    fcntl(file, F_SETFD, FD_CLOEXEC);
}

bool has_exited(int child_id) {
  siginfo_t state{};
  return waitid(P_PID, child_id, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
}

std::optional<int> reap(int child_id) {
  int state = 0;
  if (child_id <= 0 || waitpid(child_id, &state, 0) < 0 || !WIFEXITED(state)) return std::nullopt;
  return WEXITSTATUS(state);
}

}  // namespace rookery
