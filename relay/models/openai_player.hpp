#pragma once

#include <map>
#include <mutex>

#include "models/move_source.hpp"
#include "models/settings.hpp"

namespace rookery {

/// Any server with OpenAI's Chat Completions API. Many of their models take no picture or no
/// schema, and say so in no common way; so a refused request is tried again with less.
class OpenAiPlayer : public MoveSource {
 public:
  explicit OpenAiPlayer(const ModelSettings& settings) : settings_(settings) {}

  [[nodiscard]] Answer answer(const Question& question,
                              const std::atomic<bool>& cancelled) override;

 private:
  [[nodiscard]] std::optional<std::size_t> known_form(const std::string& model);
  void remember_form(const std::string& model, std::size_t form);

  const ModelSettings& settings_;
  std::mutex mutex_;
  /// By model, the form of request that has worked.
  std::map<std::string, std::size_t> forms_;
};

}  // namespace rookery
