#include "system/process.hpp"

#include <csignal>

#include <fcntl.h>

#include "system/windows/handle.hpp"

namespace rookery {

int process_id() {
  return int(GetCurrentProcessId());
}

// Arguments, variables and file names are UTF-8 already, because of rookery.manifest.
void prepare_standard_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
}

void lower_thread_priority(int niceness) {
  if (niceness > 0)
    SetThreadPriority(GetCurrentThread(),
                      niceness < 10 ? THREAD_PRIORITY_BELOW_NORMAL : THREAD_PRIORITY_LOWEST);
}

std::size_t prepare_server_process() {
  return std::size_t{1} << 16;  // Windows sets no limit on sockets.
}

// Windows has neither signal.
void ignore_broken_pipe_signal() {}
void ignore_file_size_signal() {}

Pending on_interruption(void (*handler)(int signal)) {
  const auto install = [](void (*action)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) std::signal(signal, action);
  };
  install(handler);
  return Pending([install] { install(SIG_DFL); });
}

}  // namespace rookery
