#pragma once

#include <optional>
#include <string>

#include "play/open_game.hpp"
#include "play/shown_board.hpp"

namespace rookery {

enum class StateDetail : std::uint8_t { Brief, Normal, Full };
constexpr std::array<std::string_view, 3> names_of(StateDetail /*tag*/) {
  return {"brief", "normal", "full"};
}

struct StateArguments {
  StateDetail detail = StateDetail::Normal;

  void list(Fields& fields) {
    fields("detail", detail,
           rule::about("brief drops the history; full adds a briefing with a diagram"));
  }
};

/// A board as the page's agent is told it.
struct BoardState {
  struct History {
    Texts history;
    bool is_draw;
    bool is_game_over;
    Spread<BoardFacts> board;

    ROOKERY_FIELDS(history, is_draw, is_game_over, board)
  };
  struct Clocks {
    Milliseconds w;
    Milliseconds b;

    ROOKERY_FIELDS(w, b)
  };
  struct OpponentMood {
    Emotion opponent_emotion;
    std::string opponent_statement;

    ROOKERY_FIELDS(opponent_emotion, opponent_statement)
  };
  struct LegalMoves {
    Texts legal_moves;

    ROOKERY_FIELDS(legal_moves)
  };

  std::string fen;
  ColorLetter turn;
  std::optional<ColorLetter> human_color;
  std::optional<ColorLetter> agent_color;
  std::string status;
  Spread<std::optional<History>> past;
  IfAny<std::string> last_move;
  IfAny<Variant> variant;
  IfAny<PlayerKind> opponent;
  IfAny<std::string_view> result;
  IfAny<Termination> termination;
  IfAny<Clocks> clock_ms;
  IfAny<ColorLetter> draw_offer;
  IfAny<ColorLetter> takeback_offer;
  IfAny<Termination> claimable;
  IfAny<std::string> opponent_note;
  Spread<std::optional<OpponentMood>> mood;
  IfAny<Assistance> assistance;
  Spread<std::optional<LegalMoves>> moves;
  IfAny<Texts> safety;
  IfAny<std::string> briefing;
  /// Unless it is the open game as it stands.
  IfAny<BoardKind> board;
  IfAny<std::string> message;
  std::string_view next_action;

  ROOKERY_FIELDS(fen, turn, human_color, agent_color, status, past, last_move, variant, opponent,
                 result, termination, clock_ms, draw_offer, takeback_offer, claimable,
                 opponent_note, mood, assistance, moves, safety, briefing, board, message,
                 next_action)
};

/// What came of a call, and the game after it.
struct BoardOutcome {
  std::string_view outcome;
  IfAny<std::string> move;
  IfAny<std::string_view> wait;
  IfAny<std::string> reply;
  IfAny<std::string> message;
  BoardState state;

  ROOKERY_FIELDS(outcome, move, wait, reply, message, state)
};

/// Within the agent's assistance. The offers in it count as seen.
[[nodiscard]] BoardState tell_state(Call& call, StateDetail detail);

}  // namespace rookery
