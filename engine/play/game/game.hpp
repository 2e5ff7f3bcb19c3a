#pragma once

#include <memory>
#include <optional>
#include <string>

#include "play/game/board.hpp"
#include "play/game/record.hpp"

namespace rookery {

struct MoveRequest {
  std::string move;
  std::string comment;
  /// The number that the move is to have, from 1. With it a repeated request never moves twice.
  std::optional<int> expected_ply;
  /// The model that chose it.
  std::string model;
};

/// What a player may do besides moving.
enum class Action : std::uint8_t {
  Resign,
  Abort,
  OfferDraw,
  AcceptDraw,
  DeclineDraw,
  ClaimDraw,
  /// Asks for one, or grants the one that the opponent asked for.
  Takeback,
  DeclineTakeback,
};
constexpr std::array<std::string_view, 8> names_of(Action /*tag*/) {
  return {"resign",       "abort",      "offer_draw", "accept_draw",
          "decline_draw", "claim_draw", "takeback",   "decline_takeback"};
}

/// For what only chess has.
[[nodiscard]] Result<> require_chess(Variant variant);

/// The rules of the table: turns, clocks, offers and endings. A game is a plain value with no
/// timers and no storage. After a refusal it may be half changed, so changes are tried on a copy.
class Game {
 public:
  /// Replays the record's moves.
  [[nodiscard]] static Result<Game> from_record(GameRecord record);

  Game(const Game& other) : record_(other.record_), board_(other.board_->clone()) {}
  Game(Game&&) = default;
  Game& operator=(const Game&) = delete;
  Game& operator=(Game&&) = default;
  ~Game() = default;

  [[nodiscard]] const GameRecord& record() const { return record_; }
  [[nodiscard]] const Board& board() const { return *board_; }
  [[nodiscard]] const Seat& seat(Color side) const { return record_.seats[side]; }
  [[nodiscard]] const Mood& mood(Color side) const { return record_.moods[side]; }
  [[nodiscard]] const Terms& terms() const { return ruleset_of(record_.rules.variant).terms; }
  /// Such as "White" or "Red".
  [[nodiscard]] std::string_view title(Color side) const { return terms().sides[side]; }
  [[nodiscard]] Color turn() const { return board_->turn(); }
  [[nodiscard]] int plies() const { return int(record_.moves.size()); }
  [[nodiscard]] bool is_over() const { return record_.outcome.has_value(); }
  [[nodiscard]] bool is_turn_of(Color side) const { return !is_over() && turn() == side; }
  [[nodiscard]] bool can_abort() const { return !is_over() && plies() < 2; }
  [[nodiscard]] std::optional<Termination> claimable() const;
  [[nodiscard]] Result<> require_active() const;
  /// What to add to the news of its end: empty unless another game follows it.
  [[nodiscard]] std::string next_game_notice() const;
  /// Whether nothing will happen in it until a player comes back, and it is too far on to abort.
  [[nodiscard]] bool can_sleep() const;
  [[nodiscard]] const std::vector<News>& unheard(Color side) const { return record_.unheard[side]; }
  [[nodiscard]] Result<> require_chess() const {
    return rookery::require_chess(record_.rules.variant);
  }
  [[nodiscard]] std::optional<Assessment> assessment(int ply) const;
  /// Whether `request` names by its ply a move that `side` has already made.
  [[nodiscard]] bool has_played(Color side, const MoveRequest& request) const;
  /// While a person plays, evaluations stay hidden unless the game was made to show them.
  [[nodiscard]] bool shows_evaluation() const;

  /// Clocks start once both sides have moved.
  [[nodiscard]] bool is_clock_running() const;
  /// Only for a game with clocks.
  [[nodiscard]] Milliseconds time_left(Color side, Milliseconds now) const;

  [[nodiscard]] Result<> move(Color side, const MoveRequest& request, Milliseconds now);
  [[nodiscard]] Result<> act(Color side, Action action, Milliseconds now);
  /// Plays a move only if a draw can be claimed after it, and claims that draw (FIDE 9.2.1).
  [[nodiscard]] Result<> claim_draw_with(Color side, const MoveRequest& request, Milliseconds now);
  [[nodiscard]] Result<> reseat(Color side, Seat seat);
  void show_evaluation(bool show);
  /// From now on the game does not count towards a person's rating.
  void make_casual();
  /// Ends the game without a result, however far it has come.
  [[nodiscard]] Result<> call_off(Milliseconds now);
  /// Names the game that takes this one's place. If this one is not over, `side` gives it up: by
  /// aborting while that is allowed, and after that by resigning.
  [[nodiscard]] Result<> give_way_to(const std::string& next_game_id, Color side, Milliseconds now);
  /// For a game that is over.
  void offer_rematch(const std::string& next_game_id, Color side);
  void end_rematch_offer();
  /// Notes that `side` has been told this much.
  void hear(Color side, const std::vector<News>& told);
  void hear_all(Color side) { record_.unheard[side].clear(); }
  /// Also once the game is over.
  void express(Color side, const Mood& mood);
  void assess(int ply, Assessment assessment);

  /// Charges an external player's reply to the side to move. `feedback` says why it came to
  /// nothing.
  void charge(const Usage& usage, std::string feedback = {});
  /// Notes a request to the model that is to move. Unless it is closed, it is charged at `estimate`
  /// when the game moves on or the model is asked again.
  void open_request(const Usage& estimate) { record_.open_request = estimate; }
  void close_request() { record_.open_request.reset(); }
  void charge_open_request();
  void set_token_cap(std::int64_t cap) { record_.token_cap = cap; }
  [[nodiscard]] Result<> forfeit(Color side, Milliseconds now);
  [[nodiscard]] Result<> adjudicate(Color winner, Milliseconds now);
  [[nodiscard]] std::int64_t tokens_spent() const {
    return record_.spent[White].tokens() + record_.spent[Black].tokens();
  }

  /// Gives an open seat to whoever has `key`. An empty `name` leaves the seat's as it is.
  [[nodiscard]] Result<> claim(Color side, const std::string& key, std::string_view name);
  /// Lets a further key open a claimed seat, in place of the oldest such key if there are many.
  void share(Color side, const std::string& key);
  /// Voids a seat's keys, so that it can be claimed again.
  [[nodiscard]] Result<> reopen(Color side);
  /// The same at its holder's wish, whose name goes too.
  [[nodiscard]] Result<> leave(Color side);

  /// Ends the game if the running clock has run out, and says whether it did.
  bool check_flag(Milliseconds now);
  /// Gives back the time since `idle_since`, during which the side to move could not.
  void resume(Milliseconds idle_since, Milliseconds now);
  /// Makes this the next revision.
  void stamp(Milliseconds updated_at);

 private:
  Game(GameRecord record, std::unique_ptr<Board> board)
      : record_(std::move(record)), board_(std::move(board)) {}

  [[nodiscard]] Result<> check_turn(Color side, const MoveRequest& request) const;
  [[nodiscard]] Result<> offer_draw(Color side, Milliseconds now);
  [[nodiscard]] Result<> ask_takeback(Color side, Milliseconds now);
  [[nodiscard]] Result<> take_back_move_of(Color side, Milliseconds now);
  void tell(Color side, News news);
  void decline_draw(Color side);
  void decline_takeback(Color side);
  void drop_offers();
  [[nodiscard]] Result<> finish(Outcome outcome, Milliseconds now);

  GameRecord record_;
  std::unique_ptr<Board> board_;
};

/// Below the assistance `facts` they lose their marks of check and mate, which would be hints.
[[nodiscard]] Texts as_listed(Texts moves, Assistance assistance);

/// Takes from a refused move whatever this level of assistance may not be told.
[[nodiscard]] Failure withhold_hints(Failure failure, Assistance assistance);

}  // namespace rookery
