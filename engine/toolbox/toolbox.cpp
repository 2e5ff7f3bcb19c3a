#include "toolbox/toolbox.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "notation/fen.hpp"

namespace rookery {
namespace {

const Tool* find_tool(std::string_view name) {
  for (const Tool& tool : catalogue()) {
    if (tool.name == name || tool.page_name() == name) return &tool;
  }
  return nullptr;
}

Failure unknown_tool(std::string_view name) {
  std::vector<std::string> names;
  for (const Tool& tool : catalogue()) {
    if (tool.sets[0] != ToolSet::Desk) names.emplace_back(tool.name);
  }
  return {"not_found", fmt::format("There is no tool \"{}\". The tools are {}.", excerpt(name),
                                   join(names, ", "))};
}

}  // namespace

Toolbox::Toolbox(Ports ports, Pacing pacing, std::function<void(Json)> on_event)
    : ports_(std::move(ports)),
      table_(ports_, pacing),
      desk_(std::move(on_event)),
      services_{ports_, table_, desk_} {}

Pending Toolbox::call(std::string_view name, const Json& arguments,
                      std::function<void(Reply)> on_reply) {
  const Tool* tool = find_tool(name);
  auto checked =
      tool != nullptr ? Arguments::read(arguments, tool->parameters) : fail(unknown_tool(name));
  if (!checked) {
    on_reply(to_reply(checked.error()));
    return {};
  }
  const auto call = std::make_shared<Call>(services_, std::move(*checked), std::move(on_reply));
  if (const auto& ignored = call->arguments.ignored(); !ignored.empty()) {
    call->warn("Ignored unknown arguments: " + excerpt(join(ignored, ", ")));
  }
  if (tool->uses_game && !desk_.live()) {
    const Seat agent{.kind = PlayerKind::Agent, .assistance = Assistance::Engine};
    table_.create({.start_fen = to_fen(Position())}, {Seat{}, agent}, false,
                  Call::then(call, [this, tool, call](const std::shared_ptr<LiveGame>& live) {
                    if (!desk_.live()) desk_.open(live);
                    run(*tool, call);
                  }));
  } else {
    run(*tool, call);
  }
  return Pending([call] { call->cancel(); });
}

void Toolbox::run(const Tool& tool, const CallPtr& call) {
  if (const auto allowed = desk_.require(tool.needs); !allowed)
    return call->refuse(allowed.error());
  try {
    tool.run(call);
  } catch (const std::exception& error) {
    call->refuse(fail("internal", fmt::format("{} failed: {}", tool.name, error.what())));
  }
}

Json Toolbox::describe() {
  Json tools = Json::array();
  for (const Tool& tool : catalogue()) {
    Json sets = Json::array();
    for (const ToolSet set : tool.sets) sets.push_back(name_of(set));
    tools.push_back({{"name", tool.name},
                     {"pageName", tool.page_name()},
                     {"sets", sets},
                     {"description", tool.description},
                     {"inputSchema", schema_of(tool.parameters)},
                     {"readOnly", tool.is_read_only},
                     {"needs", name_of(tool.needs)}});
  }
  return tools;
}

}  // namespace rookery
