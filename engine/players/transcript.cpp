#include "players/transcript.hpp"

#include "fields/json_fields.hpp"
#include "play/play.hpp"
#include "play/table/stored_game.hpp"
#include "players/model_reply.hpp"

namespace rookery {
namespace {

std::string ply_key(std::string_view game_id, int ply) {
  return transcript_key(game_id) + make_key({sortable(ply)});
}

Task<std::vector<Exchange>> exchanges_under(Store& store, std::string prefix,
                                            const Principal& reader) {
  const std::vector<StoreEntry> entries = co_await store.scan(KeyRange::under(prefix));
  std::vector<Exchange> exchanges;
  for (const StoreEntry& entry : entries) {
    exchanges.push_back(co_await from_json_text<Exchange>(entry.value));
    if (!may(reader, Act::ReadProblems)) exchanges.back().faults.reset();
  }
  co_return exchanges;
}

struct TranscriptPath {
  std::string game_id;

  void list(Fields& fields) { fields("game_id", game_id, rule::kGameId.required()); }
};

struct PlyPath : TranscriptPath {
  int ply = 0;

  void list(Fields& fields) {
    TranscriptPath::list(fields);
    fields("ply", ply, rule::between(1, limits::kGamePlies + 1).required());
  }
};

/// A model's plans, and the help that it gets, are not for its opponent.
Task<> require_open_transcript(Play& play, std::string game_id) {
  const Live live = co_await play.table().open(std::move(game_id));
  const Game& game = live->game();
  if (!game.is_over() && !(game.seat(White).is_automated() && game.seat(Black).is_automated()))
    co_await Result<>(fail("forbidden", "This game hides its transcript until it ends."));
}

Task<Nothing> get_transcript(Play& play, Call& call, const TranscriptPath& given) {
  co_await require_open_transcript(play, given.game_id);
  call.text = co_await transcript_lines(call.host.store, given.game_id, call.principal);
  call.download = {kJsonLinesMediaType, "transcript-" + given.game_id + ".jsonl"};
  co_return {};
}

Task<std::vector<Exchange>> get_exchanges(Play& play, Call& call, const PlyPath& given) {
  co_await require_open_transcript(play, given.game_id);
  co_return co_await exchanges_under(call.host.store, ply_key(given.game_id, given.ply),
                                     call.principal);
}

int transcript_cost(Host& /*host*/, const Principal& /*who*/, const Json& /*arguments*/) {
  return 4;
}

}  // namespace

Exchange Exchange::begin(const Game& game, Milliseconds now) {
  const auto& fixture = game.record().fixture;
  return {.game_id = game.record().id,
          .round = fixture ? std::optional(fixture->round) : std::nullopt,
          .ply = game.plies() + 1,
          .side = game.turn(),
          .player = game.seat(game.turn()).display_name(),
          .fen = game.board().fen(),
          .at = now};
}

void Exchange::conclude(const Game& game, const ModelReply& said,
                        const ExternalPlayers::Answer& answer) {
  reply = Reply{said, said.reasoning};
  reply->said.usage.replies = 1;
  Game after = game;
  (void)answer.change(after, at);
  const GameRecord& record = after.record();
  forfeits = record.outcome && record.outcome->termination == Termination::Forfeit;
  if (after.plies() > game.plies()) {
    outcome = Ending::Moved;
    move = record.moves.back().san;
  } else if (after.is_over() && !*forfeits) {
    outcome = Ending::EndedGame;
  } else {
    const bool is_illegal =
        record.spent[side].illegal_tries > game.record().spent[side].illegal_tries;
    outcome = is_illegal ? Ending::Illegal : Ending::NoMove;
    if (is_illegal) move = MoveReply::read(game, said).choice.move;
    if (!record.deliberation.feedback.empty()) feedback = record.deliberation.feedback.back();
  }
}

Write Exchange::stored(std::int64_t number) const {
  return {ply_key(game_id, ply) + make_key({sortable(at), sortable(number)}), json_text(*this)};
}

Task<std::string> transcript_lines(Store& store, std::string game_id, const Principal& reader) {
  const std::vector<Exchange> exchanges =
      co_await exchanges_under(store, transcript_key(game_id), reader);
  std::string lines;
  for (const Exchange& exchange : exchanges) lines += json_text(exchange) + "\n";
  co_return lines;
}

void add_transcript_routes(Catalogue& catalogue) {
  catalogue.add_route(
      {"GET", "/api/games/:game_id/transcript", Act::Watch, get_transcript, 200, transcript_cost});
  catalogue.add_route({"GET", "/api/games/:game_id/transcript/:ply", Act::Watch, get_exchanges});
}

}  // namespace rookery
