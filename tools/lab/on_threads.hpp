#pragma once

#include <thread>
#include <vector>

namespace rookery::lab {

/// Runs `work` with each number below `count`, all at once, and waits for them.
template <class Work>
void on_threads(std::size_t count, const Work& work) {
  std::vector<std::thread> threads;
  while (threads.size() < count) threads.emplace_back(work, threads.size());
  for (std::thread& thread : threads) thread.join();
}

}  // namespace rookery::lab
