#pragma once

#include "host/worker_pool.hpp"
#include "study/study.hpp"

namespace rookery {

/// Speaks through espeak-ng, or a program that takes the same options.
class Espeak : public Voice {
 public:
  Espeak(EventLoop& loop, std::string program)
      : program_(std::move(program)), pool_(loop, {.width = 1, .longest_queue = 8}) {}

  Pending speak(const std::string& words, const LearnerProfile& profile,
                std::function<void(Result<std::string>)> done) override;

 private:
  std::string program_;
  WorkerPool pool_;
};

}  // namespace rookery
