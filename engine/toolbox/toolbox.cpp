#include "toolbox/toolbox.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "table/registry.hpp"

namespace rookery {
namespace {

bool is_seat_token(const std::string& name) {
  return Arguments::is_same_name(name, "seat_token");
}

bool names_a_subject(const Arguments& arguments) {
  constexpr std::array kSubjects = {"fen",     "moves",       "positions", "pgn",
                                    "game_id", "analysis_id", "job_id",    "exercise_id"};
  return std::any_of(kSubjects.begin(), kSubjects.end(),
                     [&](const char* name) { return arguments.has(name); });
}

/// A token tells who is calling, even where the tool has no use for it.
void take_seat_token(const Json& arguments, Caller& caller) {
  for (auto entry = arguments.begin(); entry != arguments.end(); ++entry) {
    if (!entry->is_string() || !is_seat_token(entry.key())) continue;
    const std::string_view token = trim(entry->get_ref<const std::string&>());
    if (!token.empty()) caller.seat_token = token;
  }
}

void run(const Tool& tool, const CallPtr& call) {
  const Desk& desk = call->services.desk;
  if (const auto chess = tool.is_chess_only ? desk.game().require_chess() : Result<>(); !chess)
    return call->refuse(chess.error());
  if (const auto allowed = desk.require(tool.needs); !allowed && !call->caller.is_person)
    return call->refuse(allowed.error());
  try {
    tool.run(call);
  } catch (const std::exception& error) {
    call->refuse(fail("internal", fmt::format("{} failed: {}", tool.name, error.what())));
  }
}

Ports with_openings(Ports ports, const OpeningBook& openings) {
  ports.openings = &openings;
  return ports;
}

}  // namespace

Toolbox::Toolbox(Ports ports, const LabPorts& lab_ports, StudyPorts study_ports, Pacing pacing,
                 std::function<void(Json)> on_event, const Catalogue& tools)
    : tools_(tools),
      study_(std::move(study_ports)),
      ports_(with_openings(std::move(ports), study_.library.openings())),
      table_(ports_, pacing),
      desk_(std::move(on_event)),
      lab_(ports_.clock, ports_.analyst, lab_ports, study_.library.openings(),
           [this](const JobStatus& status) { desk_.publish("job", status.to_json()); }) {}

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
  const Services services{ports_, table_, caller.desk ? *caller.desk : desk_, lab_, study_, *this};
  const auto call =
      std::make_shared<Call>(services, std::move(caller), std::move(*checked), std::move(on_reply));
  std::vector<std::string> ignored = call->arguments.ignored();
  std::erase_if(ignored, is_seat_token);
  if (!ignored.empty()) call->warn("Ignored unknown arguments: " + excerpt(join(ignored, ", ")));
  if (const auto allowed = check_seats(*tool, *call); !allowed) {
    call->refuse(allowed.error());
  } else if (tool->uses_library) {
    call->hold(study_.open_library([this, tool, call] { prepare(*tool, call); }));
  } else {
    prepare(*tool, call);
  }
  return Pending([call] { call->cancel(); });
}

void Toolbox::prepare(const Tool& tool, const CallPtr& call) {
  tool.uses_game && !call->services.desk.live() ? open_first_game(tool, call) : run(tool, call);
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
// call about the desk's game answers to that game alone, and the desk sees to its own seats there.
Result<> Toolbox::check_seats(const Tool& tool, const Call& call) const {
  Registry* registry = ports_.registry;
  if (registry == nullptr || tool.needs == Assistance::None) return {};
  const Desk& desk = call.services.desk;
  const bool is_about_desk =
      tool.uses_game || (desk.live() && !names_a_subject(call.arguments) &&
                         desk.analysis_board.game().tree.main_line().empty());
  for (const std::string& secret : {call.caller.seat_token, call.caller.identity}) {
    const std::string key = registry->key_of(secret);
    const auto holdings = registry->holdings(key);
    if (!holdings) return fail(holdings.error());
    for (const auto& [game_id, assistance, is_active] : *holdings) {
      const bool counts = !is_about_desk || (desk.live() && game_id == desk.game().record().id &&
                                             !desk.belongs_to(key));
      if (counts && is_active && assistance < tool.needs)
        return require_assistance(assistance, tool.needs, "the unfinished game " + game_id);
    }
  }
  return {};
}

}  // namespace rookery
