#include "system/process.hpp"

#include <algorithm>
#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "system/posix/limits.hpp"

namespace rookery {

int process_id() {
  return getpid();
}

void prepare_standard_streams() {}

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
  // macOS has a further limit of its own, which may be lower than the one that it reports.
  for (rlim_t wanted = std::min<rlim_t>(files.rlim_max, kMostOpenFiles);; wanted /= 2) {
    const rlimit raised{wanted, files.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0) return wanted;
    if (wanted / 2 <= files.rlim_cur) return files.rlim_cur;
  }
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

}  // namespace rookery
