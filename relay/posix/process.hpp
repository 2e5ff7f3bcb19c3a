#pragma once

#include <filesystem>
#include <optional>

#include "base/pending.hpp"

namespace rookery {

[[nodiscard]] int process_id();
[[nodiscard]] std::filesystem::path own_executable();
/// As in nice(1), for the calling thread.
void lower_thread_priority(int niceness);
/// Ignores the two signals below, tunes malloc, and raises and returns the limit of open files.
[[nodiscard]] std::size_t prepare_server_process();

// Each makes a write fail where a signal would have ended the process.
void ignore_broken_pipe_signal();
void ignore_file_size_signal();
/// Handles SIGINT, SIGTERM and SIGHUP until the result is dropped.
Pending on_interruption(void (*handler)(int signal));

// What Boost.Process leaves to us.
/// Call between fork and exec. The program inherits only its standard streams. A detached one
/// moves to a new session and to a grandchild, and the child exits.
void prepare_child(bool is_detached);
/// Does not reap the child, so its id cannot be reused before its group is killed.
[[nodiscard]] bool has_exited(int child_id);
/// Waits for the child. Returns its exit status, unless a signal ended it.
std::optional<int> reap(int child_id);

}  // namespace rookery
