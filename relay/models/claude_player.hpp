#pragma once

#include "models/move_source.hpp"
#include "models/settings.hpp"

namespace rookery {

/// Anthropic's Messages API, with one fresh request for each answer.
class ClaudePlayer : public MoveSource {
 public:
  explicit ClaudePlayer(const ModelSettings& settings) : settings_(settings) {}

  [[nodiscard]] Answer answer(const Question& question,
                              const std::atomic<bool>& cancelled) override;

 private:
  const ModelSettings& settings_;
};

}  // namespace rookery
