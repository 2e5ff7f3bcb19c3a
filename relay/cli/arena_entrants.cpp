#include "cli/arena_entrants.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/game_options.hpp"
#include "http/url.hpp"
#include "models/settings.hpp"
#include "play/player_spec.hpp"
#include "process/shell.hpp"

namespace rookery::cli {
namespace {

struct KnownServer {
  std::string_view provider;
  std::string_view url;
  std::string_view key_variable;
};

/// The relay's own settings say where Claude and OpenAI are.
constexpr std::array<KnownServer, 3> kKnownServers = {{
    {"ollama", "http://localhost:11434/v1", ""},
    {"openrouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"},
    {"mistral", "https://api.mistral.ai/v1", "MISTRAL_API_KEY"},
}};

/// A provider's usual key goes only to its usual address.
PlayerDescription with_usual_server(PlayerDescription given) {
  for (const KnownServer& server : kKnownServers) {
    if (server.provider != given.provider ||
        (!given.endpoint.empty() && given.endpoint != server.url))
      continue;
    given.endpoint = server.url;
    if (given.key_variable.empty()) given.key_variable = server.key_variable;
  }
  return given;
}

bool has_model_settings(const PlayerDescription& given) {
  return !(given.endpoint + given.key_variable + given.effort + given.price + given.instructions +
           given.prompt)
              .empty() ||
         given.temperature || given.max_tokens || !given.has_picture || !given.has_schema;
}

Result<> check_model_settings(const PlayerDescription& given, Provider provider) {
  const auto is_of_a_name = [](char c) { return is_upper(c) || is_digit(c) || c == '_'; };
  // Neither is quoted, since it may hold a key.
  if (!std::all_of(given.key_variable.begin(), given.key_variable.end(), is_of_a_name))
    return bad_request("key_variable must be a name such as MISTRAL_API_KEY, and not the key.");
  if (!given.endpoint.empty() && !http::parse_origin(given.endpoint))
    return bad_request("endpoint must be an address such as http://localhost:11434/v1.");
  if (given.temperature && provider == Provider::Claude)
    return bad_request("The Claude API takes no temperature.");
  if (!given.price.empty() && !read_price(given.price))
    return bad_request("price must be what a million tokens cost in and out, such as \"5/25\".");
  return {};
}

/// "COMMAND;NAME=VALUE;…"
UciClient::Settings engine_settings(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ';');
  UciClient::Settings settings{words_of_command(parts[0])};
  for (std::size_t part = 1; part < parts.size(); ++part)
    settings.options.emplace_back(trim(parts[part]));
  return settings;
}

class FieldBuilder {
 public:
  FieldBuilder(Invocation& invocation, const Budget& budget)
      : settings_(invocation.settings),
        budget_(budget),
        command_(bridged_command(invocation, "")) {}

  /// Unless --pass-env names it.
  void withhold_from_commands(const std::string& variable) { command_.keys.try_emplace(variable); }

  Result<> add(const PlayerDescription& given) {
    const auto [name, spec] = split_name(given.player);
    Result<Entrant> entrant =
        given.provider.empty() ? from_spec(spec, given) : from_provider(given);
    if (!entrant) return fail(entrant.error());
    if (!given.name.empty() || !name.empty())
      entrant->seat.name = given.name.empty() ? name : on_one_line(given.name);
    entrant->setup.assistance = given.assistance;
    entrant->setup.is_unknown = !given.is_anchor;
    if (entrant->seat.spends_tokens()) {
      if (auto terms = set_terms(*entrant, given); !terms) return terms;
    } else if (has_model_settings(given)) {
      return bad_request("It is no model, so it can have only a name, assistance and anchor.");
    }
    field.entrants.push_back(std::move(*entrant));
    return {};
  }

  ArenaField field;

 private:
  Result<Entrant> from_spec(std::string_view spec, const PlayerDescription& given) {
    if (!given.place.empty() && (spec.empty() || !given.model.empty()))
      return bad_request(
          "Give it a provider and a model, or else a player such as \"rated:1200\".");
    const std::string_view rest = spec.substr(spec.find(':') + 1);
    if (spec.starts_with("uci:"))
      return field.players.add_engine(engine_settings(rest), budget_,
                                      settings_.integer("--concurrency", 1, 64).value_or(1));
    if (!spec.starts_with("exec:")) return read_entrant(spec);
    command_.line = rest;
    return field.players.add_command(command_, models_.most_attempts);
  }

  static Result<Entrant> from_provider(const PlayerDescription& given) {
    if (!given.player.empty()) return bad_request("Give it a provider or a player, and not both.");
    const bool is_claude = given.provider == "claude";
    if (given.model.empty() && !is_claude) return bad_request("model is missing.");
    return model_player((is_claude ? "" : "openai:") + given.model, "")
        .map([&](const ExternalPlayer& model) {
          return Entrant{{.kind = PlayerKind::Llm, .external = model},
                         {.provider = given.provider}};
        });
  }

  Result<> set_terms(Entrant& entrant, const PlayerDescription& given) {
    ExternalPlayer& model = *entrant.seat.external;
    const bool is_claude = model.provider == Provider::Claude;
    if (auto fits = check_model_settings(given, model.provider); !fits) return fits;
    if (!given.effort.empty())
      model = *model_player((is_claude ? "" : "openai:") + model.model, given.effort);

    ModelEndpoint endpoint = is_claude ? models_.claude : models_.openai;
    Result<> has_key = models_.require_set_up(model.provider);
    if (!given.endpoint.empty()) {
      endpoint.url = given.endpoint.substr(0, given.endpoint.find_last_not_of('/') + 1);
      endpoint.key = endpoint.workspace = "";
      has_key = {};
    }
    if (!given.key_variable.empty()) {
      endpoint.key = settings_.secret(given.key_variable).value_or("");
      has_key = endpoint.key.empty() ? fail("unavailable", given.key_variable + " is not set.")
                                     : Result<>();
    }
    if (given.max_tokens) endpoint.most_output_tokens = given.max_tokens;
    if (!given.price.empty()) endpoint.prices[model.model] = *read_price(given.price);
    if (!has_key) field.missing_keys.push_back(has_key.error().message);

    note_endpoint(entrant, endpoint);
    if (!has_model_settings(given)) return {};
    const PromptStyle style{given.instructions, given.prompt, given.temperature, given.has_picture,
                            given.has_schema};
    note_style(entrant.setup, style);
    entrant.setup.key_variable = given.key_variable;
    model.setup = field.players.add_model({has_key.map([&] { return endpoint; }), style});
    return {};
  }

  Environment& settings_;
  Budget budget_;
  BridgedCommand command_;
  ModelSettings models_ = ModelSettings::read(settings_);
};

}  // namespace

Result<ArenaField> set_up_field(const std::vector<PlayerDescription>& descriptions,
                                Invocation& invocation, const Budget& budget) {
  FieldBuilder builder(invocation, budget);
  if (const auto valid = invocation.settings.verdict(); !valid) return fail(valid.error());
  for (const PlayerDescription& given : descriptions)
    builder.withhold_from_commands(with_usual_server(given).key_variable);
  for (const PlayerDescription& given : descriptions) {
    const Result<> added = builder.add(with_usual_server(given));
    if (added) continue;
    return bad_request((given.place.empty() ? "" : given.place + ": ") + added.error().message);
  }
  return invocation.settings.verdict().map([&] { return std::move(builder.field); });
}

}  // namespace rookery::cli
