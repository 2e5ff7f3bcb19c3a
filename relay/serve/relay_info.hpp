#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "base/version.hpp"
#include "fields/fields.hpp"

namespace rookery {

/// The answer of /api/info.
struct RelayInfo {
  struct Model {
    std::string_view id;
    std::string label;

    ROOKERY_FIELDS(id, label)
  };

  std::string_view name = "rookery";
  /// The path of the relay's program, if it runs on the caller's machine.
  std::optional<std::string> program;
  std::string_view version = kVersion;
  bool auth_required;
  bool llm_available;
  std::vector<Model> llm_models;
  bool open_ai_available;
  /// For a game with a model that names no cap of its own.
  std::optional<std::int64_t> game_token_cap;
  std::string public_url;
  bool evaluates;
  bool on_demand;
  Milliseconds now;

  ROOKERY_FIELDS(name, program, version, auth_required, llm_available, llm_models,
                 open_ai_available, game_token_cap, public_url, evaluates, on_demand, now)
};

}  // namespace rookery
