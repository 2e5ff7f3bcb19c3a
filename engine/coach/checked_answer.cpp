#include "coach/checked_answer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/json.hpp"
#include "insight/commentary/commentary.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "play/game/chess_view.hpp"

namespace rookery {
namespace {

using Claims = std::vector<Claim>;

int count_of(const Claims& claims, Truth verdict) {
  return int(std::count_if(claims.begin(), claims.end(),
                           [&](const Claim& claim) { return claim.verdict == verdict; }));
}

/// Not by the false claims alone: on a board that the text is not about, most are only unchecked.
int fit_of(const Claims& claims) {
  return 2 * count_of(claims, Truth::True) + count_of(claims, Truth::False);
}

/// An answer may speak of both boards.
void excuse_by(Claims& claims, const Claims& elsewhere) {
  for (Claim& claim : claims) {
    const auto same = std::find_if(elsewhere.begin(), elsewhere.end(), [&](const Claim& other) {
      return other.begin == claim.begin && other.text == claim.text;
    });
    if (claim.verdict != Truth::True && same != elsewhere.end() && same->verdict == Truth::True)
      claim = *same;
  }
}

std::vector<LineStep> steps_of(const Line& line) {
  Position position = line.start();
  std::vector<LineStep> steps = {{to_fen(position), marks_of(position, {})}};
  for (const Move move : line.moves()) {
    std::string label = move_number_label(position) + " " + to_san(position, move);
    position.make(move);
    steps.push_back({to_fen(position), marks_of(position, move), std::move(label)});
  }
  return steps;
}

/// Claims overlap, as a move does with what is said of it. Being false goes before being a line.
std::vector<CheckedAnswer::Part> parts_of(const std::string& text, const Claims& claims) {
  std::vector<const Claim*> owners(text.size());
  for (const bool marks_false : {false, true}) {
    for (const Claim& claim : claims) {
      if (marks_false ? claim.verdict == Truth::False : claim.line.has_value())
        std::fill_n(owners.begin() + std::ptrdiff_t(claim.begin), claim.text.size(), &claim);
    }
  }
  std::vector<CheckedAnswer::Part> parts;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const Claim* owner = owners[at];
    if (at == 0 || owner != owners[at - 1]) {
      CheckedAnswer::Part& part = parts.emplace_back();
      part.is_false = owner != nullptr && owner->verdict == Truth::False;
      if (owner != nullptr && !*part.is_false) part.line = steps_of(*owner->line);
    }
    parts.back().text += text[at];
  }
  return parts;
}

}  // namespace

Result<CheckedAnswer> CheckedAnswer::of(const std::string& text,
                                        std::span<const ShownBoard> boards) {
  Claims claims;
  for (ShownBoard board : boards) {
    // "25... Qh5" then stands after the move that was tried, although the board has taken it back.
    if (board.is_unsolved && !board.wrong_move.empty()) board.later = {board.wrong_move};
    const Result<Line> game = board.whole_game();
    if (!game) return fail(game.error());
    const std::size_t ply = board.moves.size();
    Claims other = check_commentary(game->prefix(ply), text, std::span(game->moves()).subspan(ply));
    if (claims.empty() || fit_of(other) > fit_of(claims)) std::swap(claims, other);
    excuse_by(claims, other);
  }
  CheckedAnswer checked{parts_of(text, claims), {}, count_of(claims, Truth::True)};
  for (const Claim& claim : claims) {
    if (claim.verdict == Truth::False) checked.faults.push_back({claim.text, claim.fact});
  }
  return checked;
}

std::string CheckedAnswer::correction() const {
  std::string text = "Rookery has checked your answer against the board. These claims are false:";
  for (const auto& [claim, fact] : faults)
    text += fmt::format("\n- {}: {}", in_quotes(claim), fact);
  return text +
         "\nThe person does not get that answer. Give all of it again, mended, and do not mention "
         "this check. If you meant another position, number its moves.";
}

}  // namespace rookery
