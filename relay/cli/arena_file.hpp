#pragma once

#include "base/json.hpp"
#include "cli/command.hpp"
#include "fields/fields.hpp"
#include "play/game/record.hpp"

/// The TOML file that describes an arena.
namespace rookery::cli {

/// A player, from the file or from the command line.
struct PlayerDescription {
  std::string name;
  /// As on the command line. A model may have `provider` and `model` in its place.
  std::string player;
  std::string provider;
  std::string model;
  std::string endpoint;
  std::string key_variable;
  std::string effort;
  std::optional<double> temperature;
  std::optional<int> max_tokens;
  std::string price;
  std::string instructions;
  std::string prompt;
  bool has_picture = true;
  bool has_schema = true;
  std::optional<Assistance> assistance;
  bool is_anchor = true;
  /// Such as "arena.toml, player 2"; empty for the command line.
  std::string place;

  /// What it takes for two runs to have the same player.
  [[nodiscard]] Json identity() const;
  void list(Fields& fields);
};

/// Gives the file's players. Its other keys become the options of the same names, unless the
/// command line has those.
[[nodiscard]] Result<std::vector<PlayerDescription>> read_arena_file(const Path& file,
                                                                     Invocation& invocation);

}  // namespace rookery::cli
