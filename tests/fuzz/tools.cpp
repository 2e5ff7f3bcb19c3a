// An input is lines of a tool's name and its JSON. "$name" stands for that field of an earlier
// answer, since no fuzzer would guess an id.

#include <map>

#include "base/text.hpp"
#include "fuzz/scratch_table.hpp"

namespace rookery::fuzz {
namespace {

constexpr std::size_t kMostCalls = 6;

Json example_of(const std::vector<Parameter>& parameters, bool with_optional);

Json example_of(const Parameter& parameter) {
  static const std::map<std::string_view, std::string_view> kTexts = {
      {"fen", "4k3/pq3ppp/8/3N4/4P3/8/5PPP/R3K3 w Q - 0 1"},
      {"pgn", "[White \"Ada\"]\n1. f3 e5 (1... d5) 2. g4 Qh4# 0-1"},
      {"from", "e2"},
      {"to", "e4"},
      {"game_id", "$gameId"},
      {"seat_token", "$seatToken"},
      {"exercise_id", "$exerciseId"},
      {"job_id", "$jobId"}};
  if (!parameter.choices.empty()) return parameter.choices.back();
  switch (parameter.type) {
    case Parameter::Text: return kTexts.contains(parameter.name) ? kTexts.at(parameter.name) : "e4";
    case Parameter::Integer:
    case Parameter::Number: return int(parameter.least) + 1;
    case Parameter::Boolean: return true;
    case Parameter::TextList: return Json::array({"e4", "e7e5"});
    case Parameter::ObjectList: return Json::array({example_of(parameter.fields, true)});
    case Parameter::Object: return example_of(parameter.fields, true);
  }
  return nullptr;
}

Json example_of(const std::vector<Parameter>& parameters, bool with_optional) {
  Json arguments = Json::object();
  for (const Parameter& parameter : parameters) {
    if (with_optional || parameter.is_required)
      arguments[std::string(parameter.name)] = example_of(parameter);
  }
  return arguments;
}

/// For each tool, a call with each of its arguments, after one that gives it something to act on.
std::vector<std::string> tool_seeds() {
  std::vector<std::string> seeds;
  for (const Tool& tool : relay_catalogue()) {
    const std::string first = tool.is_in(ToolSet::Study) ? R"(start_exercise {"kind":"puzzle"})"
                              : tool.is_on_page() && !tool.is_in(ToolSet::Rest)
                                  ? R"(chess-make-move {"move":"e4"})"
                                  : R"(new_game {"opponent":"agent","assistance":"engine"})";
    const auto add = [&](const Json& arguments) {
      seeds.push_back(first + '\n' + std::string(tool.name) + ' ' + to_text(arguments));
    };
    add(example_of(tool.parameters, true));
    for (const Parameter& parameter : tool.parameters) {
      Json arguments = example_of(tool.parameters, false);
      arguments[std::string(parameter.name)] = example_of(parameter);
      add(arguments);
    }
  }
  return seeds;
}

void check_tools(std::string_view input) {
  ScratchTable table;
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
