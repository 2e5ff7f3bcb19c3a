#pragma once

#include <map>

#include "models/command_player.hpp"
#include "models/uci_player.hpp"

namespace rookery {

/// The programs that the operator has named on the command line. A seat refers to one by a label,
/// so neither a request nor a database can say what is run.
class Programs {
 public:
  [[nodiscard]] Seat add_command(BridgedCommand command, int most_attempts);
  [[nodiscard]] Result<Seat> add_engine(UciClient::Settings settings, const Budget& budget,
                                        int games_at_once);

  /// Null if there is none of that label.
  [[nodiscard]] MoveSource* find(const std::string& label) const;

 private:
  Seat add(PlayerKind kind, Provider provider, std::string_view name,
           std::unique_ptr<MoveSource> player);

  std::map<std::string, std::unique_ptr<MoveSource>> players_;
};

}  // namespace rookery
