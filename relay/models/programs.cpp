#include "models/programs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "process/shell.hpp"

namespace rookery {

Seat Programs::add_command(BridgedCommand command, int most_attempts) {
  // A line may start with variables, and those may be keys.
  const std::vector<std::string> words = words_of_command(command.line);
  const auto program = std::find_if(words.begin(), words.end(), [](const std::string& word) {
    return word.find('=') == std::string::npos;
  });
  const std::string name =
      program == words.end() ? "Command" : program->substr(program->rfind('/') + 1);
  return add(PlayerKind::Llm, Provider::Command, name,
             std::make_unique<CommandPlayer>(std::move(command), most_attempts));
}

Result<Seat> Programs::add_engine(UciClient::Settings settings, const Budget& budget,
                                  int games_at_once) {
  return UciPlayer::start(std::move(settings), budget, games_at_once)
      .map([&](std::unique_ptr<UciPlayer> player) {
        const std::string name = player->name();
        return add(PlayerKind::Engine, Provider::Uci, name, std::move(player));
      });
}

MoveSource* Programs::find(const std::string& label) const {
  const auto known = players_.find(label);
  return known == players_.end() ? nullptr : known->second.get();
}

Seat Programs::add(PlayerKind kind, Provider provider, std::string_view name,
                   std::unique_ptr<MoveSource> player) {
  const std::string label = fmt::format("program-{}", players_.size() + 1);
  players_[label] = std::move(player);
  return {.kind = kind,
          .name = first_characters(on_one_line(name), limits::kNameCharacters),
          .external = ExternalPlayer{provider, label}};
}

}  // namespace rookery
