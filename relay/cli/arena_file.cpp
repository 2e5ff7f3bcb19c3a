#include "cli/arena_file.hpp"

#include <fmt/format.h>

#include "fields/arguments.hpp"
#include "fields/json_fields.hpp"
#include "host/text_file.hpp"
#include "host/toml_file.hpp"
#include "play/player_spec.hpp"

namespace rookery::cli {
namespace {

constexpr std::string_view kOptionKeys =
    "name format pairs puzzles margin concurrency variant openings seed assistance time movetime "
    "nodes token_cap game_token_cap turn_timeout review";
constexpr std::size_t kLongestPrompt = 100'000;

struct PlayerTable {
  PlayerDescription description;
  std::string instructions_file;
  std::string prompt_file;

  void list(Fields& fields) {
    description.list(fields);
    fields("instructions_file", instructions_file, rule::text(4096));
    fields("prompt_file", prompt_file, rule::text(4096));
  }
};

Result<> read_text_into(std::string& text, std::string_view key, const Path& folder,
                        const std::string& file) {
  if (file.empty()) return {};
  if (!text.empty()) return bad_request(fmt::format("Give {0} or {0}_file, and not both.", key));
  const auto read = read_text_file({folder / file, "", ".txt .md"});
  if (!read) return fail(read.error());
  text = trim(*read);
  if (!text.empty() && character_count(text) <= kLongestPrompt) return {};
  return bad_request(fmt::format("{} must have 1 to {} characters.", file, kLongestPrompt));
}

Result<PlayerDescription> read_player_table(const Json& given, const Path& folder) {
  if (!given.is_string() && !given.is_object())
    return bad_request("It must be a text such as \"rated:1200\", or a table.");
  PlayerTable table;
  PlayerDescription& description = table.description;
  const auto names =
      read_arguments(given.is_string() ? Json{{"player", given}} : given, slot_of(table));
  if (!names) return fail(names.error());
  if (!names->unknown.empty()) {
    Texts known;
    for (const Field& field : Fields::of(slot_of(table))) known.push_back(field.name);
    return bad_request(fmt::format("A player has no \"{}\". It may have {}.", names->unknown[0],
                                   join(known, ", ")));
  }
  return read_text_into(description.prompt, "prompt", folder, table.prompt_file)
      .and_then([&] {
        return read_text_into(description.instructions, "instructions", folder,
                              table.instructions_file);
      })
      .map([&] { return description; });
}

Result<> set_option(Invocation& invocation, const Path& file, const std::string& key,
                    const Json& value) {
  const std::vector<std::string_view> keys = split_words(kOptionKeys);
  const auto known = std::find_if(keys.begin(), keys.end(),
                                  [&](std::string_view name) { return is_same_name(name, key); });
  if (known == keys.end())
    return bad_request(fmt::format("{} has \"{}\", which is none of players, {}.", file.string(),
                                   excerpt(key), replace_all(kOptionKeys, " ", ", ")));
  const std::string origin = fmt::format("{} ({})", *known, file.string());
  if (value.is_structured()) return bad_request(origin + " must be one text or number.");
  const std::string option = "--" + replace_all(*known, "_", "-");
  if (invocation.has(option)) return {};
  std::string text = value.is_string() ? value.get<std::string>() : to_text(value);
  if (*known == "openings") text = (file.parent_path() / text).string();
  invocation.given[option] = {text};
  invocation.settings.set_from_flag(option, origin, text);
  return {};
}

}  // namespace

Json PlayerDescription::identity() const {
  if (place.empty()) return player;
  PlayerDescription lasting = *this;
  lasting.key_variable = lasting.price = "";
  lasting.is_anchor = true;
  return to_json(slot_of(lasting));
}

void PlayerDescription::list(Fields& fields) {
  fields("name", name, rule::kName);
  fields("player", player, rule::text(4096));
  fields("provider", provider,
         rule::one_of("claude openai ollama openrouter mistral").also("anthropic=claude"));
  fields("model", model, rule::text(kLongestModelId));
  fields("endpoint", endpoint, rule::text(2000));
  fields("key_variable", key_variable, rule::text(200));
  fields("effort", effort, rule::one_of(kEfforts));
  fields("temperature", temperature, rule::between(0, 2));
  fields("max_tokens", max_tokens, rule::between(16, 1'000'000));
  fields("price", price, rule::text(100));
  fields("instructions", instructions, rule::text(kLongestPrompt));
  fields("prompt", prompt, rule::text(kLongestPrompt));
  fields("picture", has_picture);
  fields("schema", has_schema);
  fields("assistance", assistance);
  fields("anchor", is_anchor);
}

Result<std::vector<PlayerDescription>> read_arena_file(const Path& file, Invocation& invocation) {
  const auto text = read_text_file({file, "", ".toml"});
  if (!text) return fail(text.error());
  const auto document = toml_as_json(*text);
  if (!document) return bad_request(fmt::format("{}, {}", file.string(), document.error().message));
  std::vector<PlayerDescription> players;
  for (const auto& entry : document->items()) {
    if (entry.key() != "players") {
      if (auto set = set_option(invocation, file, entry.key(), entry.value()); !set)
        return fail(set.error());
      continue;
    }
    if (!entry.value().is_array())
      return bad_request(fmt::format("{}: Begin each player with [[players]].", file.string()));
    for (const Json& given : entry.value()) {
      const std::string place = fmt::format("{}, player {}", file.string(), players.size() + 1);
      auto player = read_player_table(given, file.parent_path());
      if (!player) return bad_request(fmt::format("{}: {}", place, player.error().message));
      players.emplace_back(std::move(*player)).place = place;
    }
  }
  return players;
}

}  // namespace rookery::cli
