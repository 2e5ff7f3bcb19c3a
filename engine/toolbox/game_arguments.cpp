#include "toolbox/game_arguments.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "notation/fen.hpp"
#include "notation/letters.hpp"
#include "notation/move_reader.hpp"
#include "rules/legal_moves.hpp"
#include "toolbox/desk.hpp"

namespace rookery {

Result<std::optional<TimeControl>> time_control_of(const Arguments& arguments) {
  constexpr Milliseconds kShortestGame = 10'000;
  const auto minutes = arguments.number("initialMinutes");
  const Milliseconds increment =
      Milliseconds{1000} * arguments.integer("incrementSeconds").value_or(0);
  if (!minutes) {
    if (increment > 0) return bad_request("incrementSeconds needs initialMinutes.");
    return std::nullopt;
  }
  const Milliseconds initial = 1000 * std::llround(*minutes * 60);
  if (initial < kShortestGame) return bad_request("A clock starts with at least 10 seconds.");
  return TimeControl{initial, increment};
}

Parameter token_cap_parameter(std::string_view name) {
  return parameter::integer(name, 1, 1e15, "");
}

std::optional<std::int64_t> token_cap_argument(const Arguments& arguments, std::string_view name) {
  const auto cap = arguments.number(name);
  return cap ? std::optional(std::int64_t(*cap)) : std::nullopt;
}

std::vector<Parameter> with_rule_parameters(std::vector<Parameter> own) {
  using namespace parameter;
  own.insert(own.end(),
             {choice<Variant>("variant", ""), fen("fen", "Start position"),
              minutes_parameter("initialMinutes"), increment_parameter("incrementSeconds"),
              choice<DrawRule>("drawRule", "claim: threefold and fifty moves must be claimed"),
              flag("showEval", "Show the person the evaluation during play")});
  return own;
}

Parameter chess_variant_parameter(std::string_view description) {
  return parameter::choice("variant", {name_of(Variant::Chess), name_of(Variant::Chess960)},
                           description);
}

Parameter emotion_parameter() {
  return parameter::choice<Emotion>("emotion", "");
}

Parameter statement_parameter() {
  return parameter::text("statement", limits::kStatementCharacters,
                         "One sentence that all can read");
}

Result<Mood> mood_argument(const Arguments& arguments) {
  const auto emotion = arguments.choice<Emotion>("emotion");
  if (!emotion) return bad_request("emotion is missing.");
  return Mood{*emotion, arguments.text("statement")};
}

Parameter level_parameter(std::string_view name) {
  return parameter::number(name, kWeakestLevel, kStrongestLevel, "");
}

Parameter minutes_parameter(std::string_view name) {
  return parameter::number(name, 0, 1440, "Omit for no clock");
}

Parameter increment_parameter(std::string_view name) {
  return parameter::integer(name, 0, 600, "");
}

void create_game(const CallPtr& call, const Arguments& clock, ByColor<Seat> seats,
                 const std::function<void(const std::shared_ptr<LiveGame>&)>& done,
                 std::string left_game_id) {
  const Arguments& arguments = call->arguments;
  const auto variant = arguments.choice<Variant>("variant");
  const auto opening = ruleset_of(variant).choose_opening(variant, arguments.text("fen"),
                                                          call->services.ports.random());
  if (!opening) return call->refuse(opening.error());
  const auto time_control = time_control_of(clock);
  if (!time_control) return call->refuse(time_control.error());
  for (const std::string& warning : opening->warnings) call->warn(warning);
  Rules rules{opening->variant, opening->fen,
              arguments.choice<DrawRule>("drawRule").value_or(DrawRule::Auto), *time_control};
  call->services.table.create({.rules = std::move(rules),
                               .seats = std::move(seats),
                               .show_eval = arguments.flag("showEval").value_or(false),
                               .token_cap = token_cap_argument(arguments, "tokenCap"),
                               .left_game_id = std::move(left_game_id)},
                              Call::then(call, done));
}

void start_game(const CallPtr& call, ByColor<Seat> seats, const std::function<void()>& done,
                std::string left_game_id) {
  call->services.desk.occupy(seats);
  create_game(
      call, call->arguments, std::move(seats),
      [call, done](const std::shared_ptr<LiveGame>& live) {
        call->services.desk.open(live);
        done();
      },
      std::move(left_game_id));
}

Result<std::string> move_argument(const Arguments& arguments, std::string_view name,
                                  const Position& position) {
  if (!arguments.has("from") && !arguments.has("to")) return arguments.text(name);
  if (arguments.has(name))
    return bad_request(fmt::format("Give either {} or from and to, not both.", name));
  std::array<Square, 2> squares;
  for (const std::string_view end : {"from", "to"}) {
    if (!arguments.has(end)) return bad_request(fmt::format("{} is missing.", end));
    const auto square = parse_square(trim(arguments.text(end)));
    if (!square)
      return bad_request(fmt::format("{} must be a square such as e2, not \"{}\".", end,
                                     excerpt(arguments.text(end))));
    squares[end == "to" ? 1 : 0] = *square;
  }
  // Callers commonly send a promotion piece with every move.
  const bool promotes = position.at(squares[0]) &&
                        move_between(position, squares[0], squares[1]).kind() == Move::Promotion;
  return name_of(squares[0]) + name_of(squares[1]) + (promotes ? arguments.text("promotion") : "");
}

Result<Line> line_argument(Call& call, const Arguments& arguments) {
  const Desk& desk = call.services.desk;
  const Line* open = desk.live() ? desk.game().board().chess() : nullptr;
  if (desk.live() && open == nullptr && !arguments.has("fen") && !arguments.has("moves"))
    return fail(desk.game().require_chess().error());
  const auto variant = arguments.choice<Variant>("variant");
  if (!arguments.has("fen") && open != nullptr) return *open;
  const std::string fen = arguments.has("fen") ? arguments.text("fen") : to_fen(Position());
  // Asked about the very position on the board, use the history that led to it too.
  if (open != nullptr && !variant && fen == to_fen(open->position())) return *open;
  const auto parsed = parse_fen(fen, castling_rules_of(variant));
  if (!parsed) return fail(parsed.error());
  for (const std::string& warning : parsed->warnings) call.warn(warning);
  return Line(parsed->position);
}

Parameter history_parameter() {
  return parameter::moves(limits::kGamePlies, "Played first; SAN or UCI");
}

Result<Line> history_argument(Call& call, const Arguments& arguments) {
  auto line = line_argument(call, arguments);
  const std::vector<std::string>& texts = arguments.texts("moves");
  for (std::size_t index = 0; line && index < texts.size(); ++index) {
    auto move = read_move(line->position(), texts[index]);
    if (!move) {
      move.error().message += fmt::format(" It is item {} of moves.", index + 1);
      return fail(move.error());
    }
    line->play(*move);
  }
  return line;
}

Parameter id_parameter(std::string_view name, std::string_view description) {
  Parameter id = parameter::text(name, 64, description);
  id.least = 1;
  return id;
}

Result<> apply_action(Game& game, Color side, const Arguments& arguments, Milliseconds now) {
  const Action action = *arguments.choice<Action>("action");
  if (!arguments.has("move")) return game.act(side, action, now);
  if (action != Action::ClaimDraw) return bad_request("Only claim_draw takes a move.");
  return game.claim_draw_with(side, {arguments.text("move")}, now);
}

}  // namespace rookery
