#include "play/table/stored_game.hpp"

#include <fmt/format.h>

#include "fields/json_fields.hpp"

namespace rookery {

void list_fields(Fields& fields, MoveRecord& move) {
  fields("san", move.san, rule::kRequired);
  fields("uci", move.uci, rule::kRequired);
  fields("color", move.color, rule::kRequired);
  fields("at", move.at);
  fields("thinkMs", move.think_time);
  fields("clockMs", move.time_left, rule::kIfAny);
  fields("assistance", move.assistance, rule::kIfAny);
  fields("comment", move.comment, rule::kIfAny);
  fields("usage", move.usage, rule::kIfAny);
  fields("model", move.model, rule::kIfAny);
}

void list_fields(Fields& fields, Outcome& outcome) {
  fields("termination", outcome.termination);
  fields("winner", outcome.winner);
}

void list_fields(Fields& fields, Fixture& fixture) {
  fields("arenaId", fixture.arena_id);
  fields("arenaName", fixture.arena_name);
  fields("round", fixture.round);
}

void list_fields(Fields& fields, GameRecord& record) {
  fields("id", record.id, rule::kRequired);
  fields("revision", record.revision, rule::kRequired);
  fields("createdAt", record.created_at);
  fields("updatedAt", record.updated_at);
  fields("variant", record.rules.variant, rule::kRequired);
  fields("startFen", record.rules.start_fen, rule::kRequired);
  fields("drawRule", record.rules.draw_rule);
  fields("timeControl", record.rules.time_control, rule::kSpread);
  fields("showEval", record.show_eval);
  fields("white", record.seats[White], rule::kRequired);
  fields("black", record.seats[Black], rule::kRequired);
  fields("turnStartedAt", record.turn_started_at);
  fields("drawOffer", record.draw_offer, rule::kIfAny);
  fields("takebackOffer", record.takeback_offer, rule::kIfAny);
  fields("outcome", record.outcome, rule::kSpread);
  fields("endedAt", record.ended_at, rule::kIfAny);
  fields("tokenCap", record.token_cap, rule::kIfAny);
  fields("openRequest", record.open_request, rule::kIfAny);
  fields("moods", record.moods);
  fields("news", record.unheard);
  fields("nextGameId", record.next_game_id, rule::kIfAny);
  fields("rematchBy", record.rematch_by, rule::kIfAny);
  fields("leftGameId", record.left_game_id, rule::kIfAny);
  fields("fixture", record.fixture, rule::kSpread);
  fields("owner", record.owner, rule::kIfAny);
}

namespace {

constexpr int kRecordFormat = 2;

/// A score and a depth.
using StoredAssessment = std::optional<std::array<int, 2>>;

struct StoredGame {
  int format = kRecordFormat;
  GameHeader header;
  /// Only a game with a model has these.
  std::optional<ByColor<Usage>> spent;
  std::optional<Deliberation> deliberation;
  /// Only format 1 has these.
  std::vector<MoveRecord> moves;
  std::vector<StoredAssessment> assessments;

  void list(Fields& fields) {
    fields("format", format, rule::kRequired);
    fields("record", header.record, rule::kSpread);
    fields("fen", header.fen);
    fields("turn", header.turn);
    fields("plies", header.plies);
    fields("spent", spent, rule::kIfAny);
    fields("deliberation", deliberation, rule::kIfAny);
    fields("moves", moves, rule::kIfAny);
    fields("assessments", assessments, rule::kIfAny);
  }
};

auto damaged(const Failure& fault) {
  return fail("unreadable", fmt::format("The saved game is damaged: {}.", fault.message));
}

void append(GameRecord& record, StoredGame& stored) {
  for (MoveRecord& move : stored.moves) record.moves.push_back(std::move(move));
  for (const StoredAssessment& pair : stored.assessments)
    record.assessments.push_back(pair ? std::optional(Assessment{(*pair)[0], (*pair)[1]})
                                      : std::nullopt);
  stored.moves.clear();
  stored.assessments.clear();
}

std::string page_text(const std::vector<MoveRecord>& moves) {
  return json_text(moves);
}

std::string page_text(const std::vector<std::optional<Assessment>>& assessments) {
  std::vector<StoredAssessment> pairs;
  pairs.reserve(assessments.size());
  for (const auto& one : assessments)
    pairs.push_back(one ? StoredAssessment({one->for_white, one->depth}) : std::nullopt);
  return json_text(pairs);
}

template <class Item>
void write_pages(Batch& batch, const std::string& prefix, const SharedList<Item>& before,
                 const SharedList<Item>& after) {
  for (std::size_t page = 0; page < std::max(before.page_count(), after.page_count()); ++page) {
    if (after.has_same_page(page, before)) continue;
    batch.writes.push_back({fmt::format("{}{:04}\t", prefix, page),
                            page < after.page_count() ? page_text(after.page(page)) : ""});
  }
}

}  // namespace

GameHeader GameHeader::of(const Game& game) {
  return {game.record(), game.board().fen(), game.turn(), game.plies()};
}

Result<GameHeader> GameHeader::read(std::string_view text) {
  StoredGame stored;
  const Result<> read = read_json_text(text, slot_of(stored));
  if (stored.format > kRecordFormat)
    return fail("unreadable",
                "This game was saved by a newer version of Rookery. Update to open it.");
  if (!read) return damaged(read.error());
  GameRecord& record = stored.header.record;
  record.spent = stored.spent.value_or(record.spent);
  record.deliberation = stored.deliberation.value_or(record.deliberation);
  append(record, stored);
  return std::move(stored.header);
}

std::string game_key(std::string_view id) {
  return make_key({"game", id});
}

std::string transcript_key(std::string_view id) {
  return make_key({"transcript", id});
}

void write_game(Batch& batch, const GameRecord* before, const GameHeader& after) {
  const GameRecord& record = after.record;
  const std::string key = game_key(record.id);
  batch.writes.push_back({key + "revision\t", std::to_string(record.revision),
                          before != nullptr ? std::to_string(before->revision) : ""});
  StoredGame stored{.header = after};
  if (record.spent != ByColor<Usage>{}) {
    stored.spent = record.spent;
    stored.deliberation = record.deliberation;
  }
  batch.writes.push_back({key, json_text(stored)});

  static const GameRecord kNoRecord;
  const GameRecord& old = before != nullptr ? *before : kNoRecord;
  write_pages(batch, key + "moves\t", old.moves, record.moves);
  write_pages(batch, key + "assessments\t", old.assessments, record.assessments);
}

Result<GameRecord> read_game(const std::vector<StoreEntry>& entries) {
  auto header = GameHeader::read(entries[0].value);
  if (!header) return fail(header.error());
  GameRecord& record = header->record;
  StoredGame page;
  for (const auto& [key, text] : entries) {
    const std::string_view part = std::string_view(key).substr(entries[0].key.size());
    Result<> read;
    if (part.starts_with("moves")) read = read_json_text(text, slot_of(page.moves));
    if (part.starts_with("assessments")) read = read_json_text(text, slot_of(page.assessments));
    if (!read) return damaged(read.error());
    append(record, page);
  }
  if (int(record.moves.size()) != header->plies) return damaged({"", "moves are missing"});
  return std::move(record);
}

}  // namespace rookery
