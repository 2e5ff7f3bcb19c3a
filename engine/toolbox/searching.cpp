#include "toolbox/searching.hpp"

#include "insight/motifs.hpp"
#include "notation/move_writer.hpp"
#include "review/profile.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/snapshot.hpp"

namespace rookery {

Parameter depth_parameter(std::string_view description) {
  return parameter::integer("depth", 4, 22, description).clamped();
}

Parameter movetime_parameter(std::string_view description) {
  return parameter::integer("movetimeMs", 100, kLongestSearch, description).clamped();
}

Parameter profile_parameter() {
  return parameter::choice<Profile>("profile", "A fixed effort, instead of depth");
}

Budget budget_argument(const Arguments& arguments, int default_depth) {
  if (const auto time = arguments.integer("movetimeMs")) return {.time = *time};
  if (const auto profile = arguments.choice<Profile>("profile"); profile && !arguments.has("depth"))
    return budget_of(*profile);
  return {.depth = arguments.integer("depth").value_or(default_depth), .time = kLongestSearch};
}

void search_for(const CallPtr& call, SearchRequest request,
                const std::function<void(const SearchReport&)>& done) {
  call->hold(call->services.ports.analyst.search(std::move(request), Analyst::Urgency::Advice,
                                                 Call::then(call, done)));
}

void refuse_when_outdated(const CallPtr& call) {
  Desk& desk = call->services.desk;
  if (!desk.live()) return;
  const auto refuse = [call] {
    call->refuse(fail("position_changed", "The position changed during the search. Ask again."));
  };
  call->hold(desk.on_replaced(refuse));
  call->hold(desk.live()->watch([&desk, refuse, fen = desk.game().board().fen()] {
    if (desk.game().board().fen() != fen) refuse();
  }));
}

Json line_json(const Position& position, const ScoredLine& line, std::size_t rank) {
  Json json = {{"rank", rank}};
  json.update(move_json(position, line.moves[0]));
  json.update(score_json({line.score, position.turn()}));
  json["pvSan"] = short_line(position, line.moves);
  json["motifs"] = motifs_json(position, line.moves);
  return json;
}

Json motifs_json(const Position& position, std::span<const Move> moves) {
  Json names = Json::array();
  for (const Tactic::Finding& found : tactic_in(position, moves).findings)
    names.push_back(name_of(found.motif));
  return names;
}

std::vector<std::string> short_line(const Position& position, std::span<const Move> moves) {
  constexpr std::size_t kPlies = 9;
  const std::size_t plies = std::max(kPlies, tactic_in(position, moves).length);
  return line_to_san(position, moves.first(std::min(moves.size(), plies)));
}

}  // namespace rookery
