#include "toolbox/toolbox.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "table/registry.hpp"

namespace rookery {
namespace {

/// A token tells who is calling, even where the tool has no use for it.
void take_seat_token(const Json& arguments, Caller& caller) {
  for (auto entry = arguments.begin(); entry != arguments.end(); ++entry) {
    if (!entry->is_string() || !Arguments::is_same_name(entry.key(), "seat_token")) continue;
    const std::string_view token = trim(entry->get_ref<const std::string&>());
    if (!token.empty()) caller.seat_token = token;
  }
}

void run(const Tool& tool, const CallPtr& call) {
  if (const auto allowed = call->services.desk.require(tool.needs); !allowed)
    return call->refuse(allowed.error());
  try {
    tool.run(call);
  } catch (const std::exception& error) {
    call->refuse(fail("internal", fmt::format("{} failed: {}", tool.name, error.what())));
  }
}

}  // namespace

Toolbox::Toolbox(Ports ports, Pacing pacing, std::function<void(Json)> on_event,
                 const Catalogue& tools)
    : tools_(tools), ports_(std::move(ports)), table_(ports_, pacing), desk_(std::move(on_event)) {}

Pending Toolbox::call(std::string_view name, const Json& arguments,
                      std::function<void(Reply)> on_reply, Caller caller) {
  const Tool* tool = find_tool(tools_, name);
  auto checked = tool != nullptr ? Arguments::read(arguments, tool->parameters)
                                 : fail(unknown_tool(tools_, name));
  if (!checked) {
    on_reply(to_reply(checked.error()));
    return {};
  }
  take_seat_token(arguments, caller);
  const Services services{ports_, table_, caller.desk ? *caller.desk : desk_};
  const auto call =
      std::make_shared<Call>(services, std::move(caller), std::move(*checked), std::move(on_reply));
  if (const auto& ignored = call->arguments.ignored(); !ignored.empty()) {
    call->warn("Ignored unknown arguments: " + excerpt(join(ignored, ", ")));
  }
  if (const auto allowed = check_seats(*tool, *call); !allowed) {
    call->refuse(allowed.error());
  } else if (tool->uses_game && !services.desk.live()) {
    open_first_game(*tool, call);
  } else {
    run(*tool, call);
  }
  return Pending([call] { call->cancel(); });
}

void Toolbox::open_first_game(const Tool& tool, const CallPtr& call) {
  Desk& desk = call->services.desk;
  ByColor<Seat> seats = {Seat{}, Seat{.kind = PlayerKind::Agent, .assistance = Assistance::Engine}};
  desk.occupy(seats);
  table_.create({{.start_fen = to_fen(Position())}, std::move(seats)},
                Call::then(call, [&desk, &tool, call](const std::shared_ptr<LiveGame>& live) {
                  if (!desk.live()) desk.open(live);
                  run(tool, call);
                }));
}

// Any position may be one from a live game, so the caller's every seat has to allow the tool. A
// call about the desk's game answers to that game alone.
Result<> Toolbox::check_seats(const Tool& tool, const Call& call) const {
  Registry* registry = ports_.registry;
  const bool is_about_desk =
      tool.uses_game || (call.services.desk.live() && !call.arguments.has("fen"));
  if (registry == nullptr || tool.needs == Assistance::None || is_about_desk) return {};
  for (const std::string& secret : {call.caller.seat_token, call.caller.identity}) {
    const auto holdings = registry->holdings(registry->key_of(secret));
    if (!holdings) return fail(holdings.error());
    for (const auto& [game_id, assistance, is_active] : *holdings) {
      if (is_active && assistance < tool.needs)
        return require_assistance(assistance, tool.needs, "the unfinished game " + game_id);
    }
  }
  return {};
}

}  // namespace rookery
