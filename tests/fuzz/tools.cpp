// An input is lines of a tool's name and its JSON. "$name" stands for that field of an earlier
// answer, since no fuzzer would guess an id.

#include <map>

#include "base/text.hpp"
#include "fuzz/scratch_core.hpp"

namespace rookery::fuzz {
namespace {

constexpr std::size_t kMostCalls = 6;

Json example_of(const Json& schema, std::string_view name = "") {
  static const std::map<std::string_view, std::string_view> kTexts = {
      {"fen", "4k3/pq3ppp/8/3N4/4P3/8/5PPP/R3K3 w Q - 0 1"},
      {"pgn", "[White \"Ada\"]\n1. f3 e5 (1... d5) 2. g4 Qh4# 0-1"},
      {"from", "e2"},
      {"to", "e4"},
      {"game_id", "$gameId"},
      {"seat_token", "$seatToken"},
      {"exercise_id", "$exerciseId"},
      {"job_id", "$jobId"}};
  if (schema.contains("enum")) return schema["enum"].back();
  const Json& type = schema["type"];
  if (type == "string") return kTexts.contains(name) ? kTexts.at(name) : "e4";
  if (type == "boolean") return true;
  if (type == "array")
    return schema["items"]["type"] == "string" ? Json::array({"e4", "e7e5"})
                                               : Json::array({example_of(schema["items"])});
  if (type != "object") return schema.value("minimum", 0) + 1;
  Json example = Json::object();
  const Json properties = schema.value("properties", Json::object());
  for (const auto& field : properties.items())
    example[field.key()] = example_of(field.value(), field.key());
  return example;
}

/// For each tool, a call with each of its arguments, after one that gives it something to act on.
std::vector<std::string> tool_seeds() {
  std::vector<std::string> seeds;
  for (const Tool& tool : catalogue().tools) {
    const std::string first = tool.is_in("study") ? R"(start_exercise {"kind":"puzzle"})"
                              : tool.is_on_page()
                                  ? R"(chess-make-move {"move":"e4"})"
                                  : R"(new_game {"opponent":"agent","assistance":"engine"})";
    const auto add = [&](const Json& arguments) {
      seeds.push_back(first + '\n' + std::string(tool.name) + ' ' + to_text(arguments));
    };
    const Json schema = tool.input_schema();
    const Json all = example_of(schema);
    add(all);
    for (const auto& field : all.items()) {
      Json arguments = {{field.key(), field.value()}};
      for (const std::string name : schema.value("required", Json::array()))
        arguments[name] = all[name];
      add(arguments);
    }
  }
  return seeds;
}

void check_tools(std::string_view input) {
  ScratchCore table;
  Json known = Json::object();
  std::vector<Pending> calls;
  for (const std::string_view line : split(input, '\n')) {
    const std::string_view tool = line.substr(0, line.find(' '));
    auto arguments = parse_json(line.substr(tool.size()));
    if (!arguments || calls.size() == kMostCalls) continue;
    for (Json& value : *arguments) {
      if (value.is_string() && value.get<std::string>().starts_with('$'))
        value = known.value(value.get<std::string>().substr(1), Json());
    }
    calls.push_back(table.call(tool, *arguments, [&](const Reply& reply) {
      known.update(reply.data);
      known["gameId"] = reply.data.value("/game/id"_json_pointer, known["gameId"]);
    }));
    table.host.pass(1000);
  }
}

}  // namespace

Target tool_target() {
  return {"tools", check_tools, tool_seeds, 600};
}

}  // namespace rookery::fuzz
