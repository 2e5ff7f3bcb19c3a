#include "play/arguments.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/letters.hpp"
#include "notation/move_words.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

constexpr std::string_view kGameAddress = "#/game/";

Result<Square> square_named(std::string_view name, const std::string& text) {
  if (text.empty()) return bad_request(fmt::format("{} is missing.", name));
  if (const auto square = parse_square(trim(text))) return *square;
  return bad_request(
      fmt::format("{} must be a square such as e2, not \"{}\".", name, excerpt(text)));
}

}  // namespace

std::vector<std::string> moves_in_text(std::string_view text) {
  if (text.find_first_not_of("0123456789, ") != std::string_view::npos) return split_moves(text);
  const std::string spaced = replace_all(text, ",", " ");
  const std::vector<std::string_view> columns = split_words(spaced);
  return {columns.begin(), columns.end()};
}

Result<std::optional<TimeControl>> ClockArguments::time_control() const {
  constexpr Milliseconds kShortestGame = 10'000;
  if (!initial_minutes) {
    if (increment_seconds > 0) return bad_request("incrementSeconds needs initialMinutes.");
    return std::nullopt;
  }
  const Milliseconds initial = 1000 * std::llround(*initial_minutes * 60);
  if (initial < kShortestGame) return bad_request("A clock starts with at least 10 seconds.");
  return TimeControl{initial, Milliseconds{1000} * increment_seconds};
}

void ClockArguments::list(Fields& fields) {
  fields("initialMinutes", initial_minutes, rule::kMinutes.required());
  fields("incrementSeconds", increment_seconds, rule::kIncrement);
}

void RuleArguments::list(Fields& fields) {
  fields("variant", variant);
  fields("fen", fen, rule::kFen.about("Start position"));
  fields("initialMinutes", clock.initial_minutes, rule::kMinutes);
  fields("incrementSeconds", clock.increment_seconds, rule::kIncrement);
  fields("drawRule", draw_rule, rule::about("claim: threefold and fifty moves must be claimed"));
  fields("showEval", show_eval, rule::about("Show the person the evaluation during play"));
}

Result<> StrengthArguments::apply_to(Seat& seat) const {
  if (level && rating) return bad_request("Give the engine a level or a rating, not both.");
  seat.level = level.value_or(seat.level);
  seat.rating = rating;
  return {};
}

Result<std::string> SquareArguments::move_or(const std::string& text, std::string_view name,
                                             const Position& position) const {
  if (!is_given()) return text;
  if (!text.empty())
    return bad_request(fmt::format("Give either {} or from and to, not both.", name));
  const Result<Square> origin = square_named("from", from);
  const Result<Square> target = origin ? square_named("to", to) : origin;
  if (!target) return fail(target.error());
  // Callers commonly send a promotion piece with every move.
  const bool promotes =
      position.at(*origin) && move_between(position, *origin, *target).kind() == Move::Promotion;
  return name_of(*origin) + name_of(*target) + (promotes ? promotion : "");
}

void SquareArguments::list(Fields& fields) {
  fields("from", from, rule::kMove);
  fields("to", to, rule::kMove);
  fields("promotion", promotion,
         rule::one_of("q r b n", "Default q").also("queen=q rook=r bishop=b knight=n"));
}

void MoodArguments::list(Fields& fields, const Rule& emotion_rule) {
  fields("emotion", emotion, emotion_rule);
  fields("statement", statement,
         rule::text(limits::kStatementCharacters, "One sentence that all can read"));
}

std::string game_link(std::string_view site, std::string_view id, std::string_view invitation) {
  return fmt::format("{}/{}{}{}{}", site, kGameAddress, id, invitation.empty() ? "" : "/",
                     invitation);
}

std::string game_id_in(std::string_view text) {
  const std::size_t link = text.find(kGameAddress);
  if (link == std::string_view::npos) return std::string(trim(text));
  return std::string(trim(split(text.substr(link + kGameAddress.size()), '/')[0]));
}

}  // namespace rookery
