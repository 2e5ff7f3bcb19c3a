#include "play/game/preview.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "insight/safety.hpp"
#include "insight/wording.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"

namespace rookery {

Preview preview(Line line, std::optional<DrawRule> rule, const std::vector<std::string>& moves) {
  Preview result;
  for (const std::string& text : moves) {
    ++result.items_read;
    const bool is_move_number =
        text.ends_with('.') && text.find_first_not_of("0123456789.") == std::string::npos;
    if (is_move_number) continue;
    const auto ended = rule ? line.outcome(*rule) : std::nullopt;
    const auto move = ended ? conflict(fmt::format("{} comes after the end of the game. {}",
                                                   excerpt(text), describe(*ended)))
                            : read_move(line.position(), text);
    if (!move) {
      result.error = move.error();
      break;
    }
    result.san.push_back(to_san(line.position(), *move));
    line.play(*move);
  }
  result.outcome = line.outcome(rule.value_or(DrawRule::Claim));
  if (!result.outcome) {
    const ForcingMoves forcing = forcing_moves(line.position());
    for (const Move move : forcing.captures)
      result.captures.push_back(to_san(line.position(), move));
    result.checks = choices_to_san(line.position(), forcing.checks);
  }
  result.line = std::move(line);
  return result;
}

std::string describe(const Preview& preview, Color viewer) {
  const Position& position = preview.line.position();
  const auto list = [](const std::vector<std::string>& moves) {
    return moves.empty() ? "none" : join(moves, " ");
  };
  std::string text = "Preview (nothing was played): " +
                     (preview.san.empty() ? "the position as it stands" : join(preview.san, " "));
  if (preview.error) text += "\nThe line stops here. " + preview.error->message;
  text += "\n\n" + describe_board(position, viewer) + "\n\n";
  if (preview.outcome) return text + describe(*preview.outcome);
  return text + fmt::format("{}\n\n{} to move. Captures: {}. Checks: {}.",
                            describe_safety(position, viewer), title_of(position.turn()),
                            list(preview.captures), list(preview.checks));
}

}  // namespace rookery
