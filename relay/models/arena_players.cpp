#include "models/arena_players.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "process/shell.hpp"

namespace rookery {

Entrant ArenaPlayers::add_command(BridgedCommand command, int most_attempts) {
  // A line may start with variables, and those may be keys.
  const std::vector<std::string> words = words_of_command(command.line);
  const auto program = std::find_if(words.begin(), words.end(), [](const std::string& word) {
    return word.find('=') == std::string::npos;
  });
  const std::string name =
      program == words.end() ? "Command" : program->substr(program->rfind('/') + 1);
  return add_program(PlayerKind::Llm, Provider::Command, name,
                     std::make_unique<CommandPlayer>(std::move(command), most_attempts));
}

Result<Entrant> ArenaPlayers::add_engine(const UciClient::Settings& settings, const Budget& budget,
                                         int games_at_once) {
  return UciPlayer::start(settings, budget, games_at_once)
      .map([&](std::unique_ptr<UciPlayer> player) {
        const std::string name = player->name();
        Entrant entrant = add_program(PlayerKind::Engine, Provider::Uci, name, std::move(player));
        entrant.setup.options = settings.options;
        entrant.setup.nodes = budget.nodes;
        entrant.setup.movetime_ms = budget.time;
        return entrant;
      });
}

std::string ArenaPlayers::add_model(ModelTerms terms) {
  std::string label = fmt::format("model-{}", models_.size() + 1);
  models_.emplace(label, std::move(terms));
  return label;
}

MoveSource* ArenaPlayers::program(const std::string& label) const {
  const auto known = programs_.find(label);
  return known == programs_.end() ? nullptr : known->second.get();
}

const ModelTerms* ArenaPlayers::model(const std::string& label) const {
  const auto known = models_.find(label);
  return known == models_.end() ? nullptr : &known->second;
}

Entrant ArenaPlayers::add_program(PlayerKind kind, Provider provider, std::string_view name,
                                  std::unique_ptr<MoveSource> player) {
  const std::string label = fmt::format("program-{}", programs_.size() + 1);
  programs_[label] = std::move(player);
  const std::string shown = first_characters(on_one_line(name), limits::kNameCharacters);
  return {{.kind = kind, .name = shown, .external = ExternalPlayer{provider, label}},
          {.program = shown}};
}

}  // namespace rookery
