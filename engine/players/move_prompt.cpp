#include "players/move_prompt.hpp"

#include <fmt/format.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "notation/move_writer.hpp"
#include "play/game/briefing.hpp"
#include "players/prompts.hpp"

namespace rookery {
namespace {

constexpr std::string_view kPlaceholders = "briefing board fen moves legal_moves side";

/// Replaces each name in braces. Other braces stay, so a template can show JSON.
std::string filled(std::string_view text,
                   const std::function<std::string(std::string_view name)>& value_of) {
  std::string result;
  for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
    std::size_t close = open + 1;
    while (close < text.size() && (is_letter(text[close]) || text[close] == '_')) ++close;
    const bool is_name = close > open + 1 && text.substr(close).starts_with('}');
    result += text.substr(0, is_name ? open : close);
    if (is_name) result += value_of(text.substr(open + 1, close - open - 1));
    text.remove_prefix(is_name ? close + 1 : close);
  }
  return result.append(text);
}

std::string moves_so_far(const Game& game) {
  if (const Line* line = game.board().chess()) return line_to_text(line->start(), line->moves());
  Texts moves;
  for (const MoveRecord& move : game.record().moves) moves.push_back(move.san);
  return join(moves, " ");
}

std::string text_from(std::string_view turn_template, const Game& game, Milliseconds now) {
  const Color side = game.turn();
  const Assistance assistance = game.seat(side).assistance;
  const auto value_of = [&](std::string_view name) -> std::string {
    if (name == "briefing") return briefing(game, side, assistance, Detail::Full, now);
    if (name == "board") return game.board().describe(side, Assistance::None, Detail::Full);
    if (name == "fen") return game.board().fen();
    if (name == "moves") return moves_so_far(game);
    if (name == "side") return std::string(game.title(side));
    return join(as_listed(game.board().legal_moves(), assistance), " ");
  };
  return with_feedback(filled(turn_template.empty() ? "{briefing}" : turn_template, value_of),
                       game.record().deliberation.feedback);
}

}  // namespace

Result<> check_template(std::string_view text, Assistance assistance) {
  Texts names;
  filled(text, [&](std::string_view name) { return names.emplace_back(name); });
  bool shows_position = text.empty();
  for (const std::string& name : names) {
    if (!index_among(name, kPlaceholders))
      return bad_request(fmt::format("The prompt has {{{}}}, which is none of {{{}}}.",
                                     excerpt(name), replace_all(kPlaceholders, " ", "}, {")));
    if (name == "legal_moves" && assistance < Assistance::Legal)
      return bad_request("The prompt has {legal_moves}, which the assistance \"none\" withholds.");
    shows_position = shows_position || index_among(name, "briefing board fen moves");
  }
  if (shows_position) return {};
  return bad_request(
      "The prompt shows no position. Put {briefing}, {board}, {fen} or {moves} in it.");
}

std::string turn_text(const Game& game, Milliseconds now) {
  return text_from("", game, now);
}

ModelPrompt move_prompt(const Game& game, Milliseconds now, std::string picture,
                        const PromptStyle& style) {
  const bool is_in_arena = game.record().fixture.has_value();
  return {.model = *game.seat(game.turn()).external,
          .instructions = style.instructions.empty()
                              ? model_instructions(game.record().rules.variant, is_in_arena)
                              : style.instructions,
          .messages = {{.text = text_from(style.turn_template, game, now),
                        .picture = std::move(picture)}},
          .answer_schema = style.has_schema ? to_text(answer_schema()) : "",
          .wants_reasoning = is_in_arena,
          .temperature = style.temperature};
}

std::int64_t move_prompt_tokens(const Game& game, const PromptStyle& style) {
  constexpr std::int64_t kPictureTokens = 550;
  return move_prompt(game, 0, "", style).estimated_tokens() +
         (style.has_picture ? kPictureTokens : 0);
}

}  // namespace rookery
