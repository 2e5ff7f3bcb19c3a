#pragma once

#include <cstddef>

#include "base/pending.hpp"

/// Our own process.
namespace rookery {

[[nodiscard]] int process_id();
/// Makes the standard streams carry UTF-8 unchanged.
void prepare_standard_streams();
/// As in nice(1), for the calling thread.
void lower_thread_priority(int niceness);
/// Ignores the two signals below, tunes malloc, and raises and returns the limit of open files.
[[nodiscard]] std::size_t prepare_server_process();

// Each makes a write fail where a signal would have ended the process.
void ignore_broken_pipe_signal();
void ignore_file_size_signal();
/// Handles Ctrl+C and other requests to end, until the result is dropped.
Pending on_interruption(void (*handler)(int signal));

}  // namespace rookery
