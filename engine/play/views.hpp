#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/table/game_store.hpp"
#include "play/table/live_game.hpp"
#include "review/judgement.hpp"

/// A game as programs read it.
namespace rookery {

struct SeatView {
  PlayerKind kind;
  std::string name;
  Assistance assistance;
  bool claimed;
  bool thinking;
  bool waiting;
  std::optional<Milliseconds> last_seen_at;
  std::optional<std::string> error;
  Spread<Mood> mood;
  IfAny<double> level;
  /// A person has one only while the game counts towards it.
  IfAny<int> rating;
  IfAny<bool> instant;
  IfAny<Provider> provider;
  IfAny<std::string> model;
  IfAny<std::string> effort;
  /// The offers and answers that this player has not been told yet.
  IfAny<std::vector<News>> news;
  IfAny<Usage> usage;
  IfAny<std::string> invitation;

  ROOKERY_FIELDS(kind, name, assistance, claimed, thinking, waiting, last_seen_at, error, mood,
                 level, rating, instant, provider, model, effort, news, usage, invitation)
};

/// The running side has its value less (now - since) left.
struct ClockView {
  Spread<TimeControl> control;
  Spread<BySide<Milliseconds>> left;
  std::optional<Color> running;
  Milliseconds since;
  /// While no move can be stored.
  IfAny<bool> stopped;

  ROOKERY_FIELDS(control, left, running, since, stopped)
};

struct AssessmentView {
  int cp;
  std::optional<int> mate;
  int depth;
  std::string display;
  double chances;

  ROOKERY_FIELDS(cp, mate, depth, display, chances)
};

struct MoveFacts {
  int ply;
  std::string san;
  std::string uci;
  Color color;
  Milliseconds at;
  Milliseconds think_ms;
  IfAny<std::string> comment;
  IfAny<Usage> usage;
  IfAny<std::string> model;
  IfAny<AssessmentView> eval;
  IfAny<Classification> classification;

  ROOKERY_FIELDS(ply, san, uci, color, at, think_ms, comment, usage, model, eval, classification)
};

struct GameOutline {
  std::string id;
  Milliseconds created_at;
  Milliseconds updated_at;
  Variant variant;
  GameStatus status;
  std::string result;
  std::optional<std::string> result_text;
  std::string fen;
  Color turn;

  ROOKERY_FIELDS(id, created_at, updated_at, variant, status, result, result_text, fen, turn)
};

struct ArenaRound {
  std::string id;
  std::string name;
  int round;

  ROOKERY_FIELDS(id, name, round)
};

struct GameFacts {
  Spread<GameOutline> outline;
  std::optional<Termination> termination;
  std::string start_fen;
  DrawRule draw_rule;
  bool show_eval;
  bool eval_visible;
  Spread<BySide<SeatView>> seats;
  std::optional<ClockView> clock;
  std::optional<Color> draw_offer;
  std::optional<Color> takeback_offer;
  std::optional<Termination> claimable;
  bool can_abort;
  IfAny<std::int64_t> token_cap;
  IfAny<ArenaRound> arena;
  IfAny<std::string> next_game_id;
  IfAny<Color> rematch_by;
  std::optional<AssessmentView> start_eval;
  Spread<BoardStatus> board;

  ROOKERY_FIELDS(outline, termination, start_fen, draw_rule, show_eval, eval_visible, seats, clock,
                 draw_offer, takeback_offer, claimable, can_abort, token_cap, arena, next_game_id,
                 rematch_by, start_eval, board)
};

struct GameView {
  struct Move {
    Spread<MoveFacts> facts;
    std::string fen;

    ROOKERY_FIELDS(facts, fen)
  };

  Spread<GameFacts> facts;
  std::vector<Move> moves;

  ROOKERY_FIELDS(facts, moves)
};

struct ShownMove {
  Spread<MoveFacts> facts;
  Spread<MoveFrame> frame;

  ROOKERY_FIELDS(facts, frame)
};

/// With every position and every possible move spelt out, so that a page needs no rules.
struct GameSnapshot {
  Spread<GameFacts> facts;
  Frame start;
  std::vector<ShownMove> moves;
  Spread<MoveChoices> choices;
  Dictionary<Texts> premoves;

  ROOKERY_FIELDS(facts, start, moves, choices, premoves)
};

/// For a reader who is known by an identity.
struct HeldSeats {
  std::vector<Color> yours;

  ROOKERY_FIELDS(yours)
};

/// A line in a list of games.
struct GameSummary {
  Spread<GameOutline> outline;
  std::string white;
  std::string black;
  PlayerKind white_kind;
  PlayerKind black_kind;
  int move_count;
  std::vector<Color> open_seats;
  Spread<std::optional<HeldSeats>> held;

  ROOKERY_FIELDS(outline, white, black, white_kind, black_kind, move_count, open_seats, held)
};

/// The ties of a caller to a game, by either of their secrets.
[[nodiscard]] Ties ties_to(const GameRecord& record, const Principal& who);
/// What they are told of it as a reader, and not as a player at their turn.
[[nodiscard]] Sight sight_of(const Game& game, const Principal& who);

[[nodiscard]] GameView view_of(const LiveGame& live, Sight sight);
[[nodiscard]] GameSnapshot snapshot_of(const LiveGame& live, Sight sight);
[[nodiscard]] GameSummary summary_of(const GameHeader& header, std::string_view identity_key = {});

}  // namespace rookery
