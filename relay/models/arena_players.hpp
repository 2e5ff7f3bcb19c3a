#pragma once

#include <map>

#include "arena/player_setup.hpp"
#include "models/command_player.hpp"
#include "models/uci_player.hpp"
#include "players/move_prompt.hpp"

namespace rookery {

/// Where and how one model is asked.
struct ModelTerms {
  /// A failure says which key is missing.
  Result<ModelEndpoint> endpoint;
  PromptStyle style{};
};

/// The programs and models that the operator has set up for one arena. A seat refers to one by a
/// label, so neither a request nor a database can say what is run, or where a key is sent.
class ArenaPlayers {
 public:
  [[nodiscard]] Entrant add_command(BridgedCommand command, int most_attempts);
  [[nodiscard]] Result<Entrant> add_engine(const UciClient::Settings& settings,
                                           const Budget& budget, int games_at_once);
  /// Gives its label.
  [[nodiscard]] std::string add_model(ModelTerms terms);

  /// Both are null if there is none of that label.
  [[nodiscard]] MoveSource* program(const std::string& label) const;
  [[nodiscard]] const ModelTerms* model(const std::string& label) const;

  /// Another arena in the same database has the same labels.
  std::string arena_id;

 private:
  Entrant add_program(PlayerKind kind, Provider provider, std::string_view name,
                      std::unique_ptr<MoveSource> player);

  std::map<std::string, std::unique_ptr<MoveSource>> programs_;
  std::map<std::string, ModelTerms> models_;
};

}  // namespace rookery
