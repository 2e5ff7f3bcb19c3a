#pragma once

#include <map>
#include <string>
#include <vector>

#include "host/environment.hpp"

/// The subcommands of `rookery`, described without the parser, which is slow to compile.
namespace rookery::cli {

struct Option {
  enum Kind : std::uint8_t { Value, Required, Many, Flag };

  /// Such as "-p,--port"; without a dash it is positional.
  std::string_view names;
  std::string_view help;
  Kind kind = Value;
  /// The setting that it overrides. Every option can be read as a setting of its last name too.
  std::string_view variable;
};

inline constexpr Option kDatabaseOption{"--db", "The database; default chess.db in the data folder",
                                        Option::Value, "CHESS_DB"};
inline constexpr Option kStockfishOption{"--stockfish", "A UCI engine to analyse with",
                                         Option::Value, "STOCKFISH_PATH"};

struct Invocation {
  /// By each given option's last name, such as "--port".
  std::map<std::string, std::vector<std::string>, std::less<>> given;
  Environment settings;

  [[nodiscard]] bool has(std::string_view name) const { return given.count(name) > 0; }
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const {
    return has(name) ? given.find(name)->second : std::vector<std::string>();
  }
  [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise = {}) const {
    return texts(name).empty() ? std::string(otherwise) : texts(name).back();
  }
};

/// The exit status. A failure is printed, and exits with 1.
using Exit = Result<int>;
[[nodiscard]] constexpr int success() {
  return 0;
}

struct Command {
  std::string_view name;
  std::string_view help;
  std::vector<Option> options;
  Exit (*run)(Invocation& invocation);
};

using Commands = std::vector<Command>;

// Each file adds its own.
void add_relay_commands(Commands& commands);
void add_upkeep_commands(Commands& commands);
void add_lobby_commands(Commands& commands);
void add_play_commands(Commands& commands);
void add_agent_command(Commands& commands);
void add_arena_command(Commands& commands);
void add_doctor_command(Commands& commands);
void add_analyze_command(Commands& commands);
void add_call_commands(Commands& commands);
void add_parse_command(Commands& commands);
void add_review_command(Commands& commands);
void add_recognize_command(Commands& commands);
void add_study_commands(Commands& commands);
void add_uci_command(Commands& commands);

}  // namespace rookery::cli
