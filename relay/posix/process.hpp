#pragma once

#include <cstddef>
#include <filesystem>

#include "base/pending.hpp"

namespace rookery {

[[nodiscard]] int process_id();
[[nodiscard]] std::filesystem::path own_executable();
/// As in nice(1), for the calling thread.
void lower_thread_priority(int niceness);
/// Returns the new limit.
[[nodiscard]] std::size_t raise_open_file_limit();
/// So that a hash table, once freed, goes back to the system.
void release_large_allocations();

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
void reap(int child_id);
[[nodiscard]] bool was_killed(int native_exit_code);

}  // namespace rookery
