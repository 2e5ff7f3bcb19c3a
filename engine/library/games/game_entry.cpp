#include "library/games/game_entry.hpp"

#include <algorithm>

#include "analysis/board/analysis_board.hpp"
#include "base/folding.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "fields/json_fields.hpp"
#include "notation/letters.hpp"
#include "play/table/table.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

/// By ordinal. None of them is escaped in JSON.
constexpr std::string_view kSquareCharacters =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+-";

/// Two characters for each move, and a piece's letter after a promotion.
std::string packed(const std::vector<Move>& moves) {
  std::string text;
  for (const Move move : moves) {
    text += {kSquareCharacters[move.from().ordinal()], kSquareCharacters[move.to().ordinal()]};
    if (move.kind() == Move::Promotion) text += letter_of(move.promotion());
  }
  return text;
}

std::optional<std::vector<Move>> unpacked(Position position, std::string_view text) {
  std::vector<Move> moves;
  moves.reserve(text.size() / 2);
  while (text.size() >= 2) {
    const std::size_t first = kSquareCharacters.find(text[0]);
    const std::size_t second = kSquareCharacters.find(text[1]);
    if (std::max(first, second) == std::string_view::npos) return std::nullopt;
    text.remove_prefix(2);
    const Square from = Square::from_ordinal(int(first));
    const Square to = Square::from_ordinal(int(second));
    Move move = position.at(to).is(position.turn()) ? Move(from, to, Move::Castling)
                                                    : move_between(position, from, to);
    if (move.kind() == Move::Promotion && !text.empty()) {
      for (const Role role : kPromotionRoles) {
        if (text[0] == letter_of(role)) move = move_between(position, from, to, role);
      }
      text.remove_prefix(1);
    }
    if (!is_legal(position, move)) return std::nullopt;
    position.make(moves.emplace_back(move));
  }
  return moves;
}

struct StoredEntry : GameEntry {
  std::string fen;
  std::string packed_moves;
  IfAny<ReviewDigest> digest_of_review;

  void list(Fields& fields) {
    fields("id", id, rule::kRequired);
    fields("number", number);
    details.list(fields);
    fields("firstFingerprint", first_fingerprint, rule::kIfAny);
    fields("digest", digest, rule::kIfAny);
    fields("imported", imported, rule::kIfAny);
    fields("side", side, rule::kIfAny);
    fields("isFromTable", is_from_table, rule::kIfAny);
    fields("deletedAt", deleted_at, rule::kIfAny);
    fields("fen", fen, rule::kIfAny);
    fields("moves", packed_moves, rule::kIfAny);
    fields("review", digest_of_review);
  }
};

GameEntry completed(GameEntry entry) {
  const GameDetails& details = entry.details;
  for (const Color side : kColors) entry.name_hashes[side] = name_hash(details.players[side]);
  if (const auto link = SiteLink::read(details.link)) entry.site = link->site;
  entry.words =
      search_words(join({details.eco, details.opening, "\n", details.players.white,
                         details.players.black, details.event, details.study, details.chapter},
                        " "));
  Position position = entry.start();
  entry.short_keys.assign(entry.moves.size() + 1, std::uint16_t(position.key()));
  for (std::size_t ply = 0; ply < entry.moves.size(); ++ply) {
    position.make(entry.moves[ply]);
    entry.short_keys[ply + 1] = std::uint16_t(position.key());
  }
  return entry;
}

}  // namespace

GameEntry GameEntry::of(const PgnGame& game, std::string_view pgn, const OpeningBook& book) {
  GameEntry entry{.details = GameDetails::of(game, book), .moves = game.moves_played()};
  const GameDetails& details = entry.details;
  const std::string identity =
      details.link.empty()
          ? join({details.fingerprint, details.time, details.round, details.event, details.result},
                 "\n")
          : details.link;
  entry.id = details.was_played_here() ? details.link : id_from(seed_from(identity));
  entry.digest = entry.imported = pgn_digest(pgn);
  entry.moves.shrink_to_fit();
  if (game.start != Position()) entry.set_up = std::make_shared<const Position>(game.start);
  return completed(std::move(entry));
}

GameEntry GameEntry::revised(const PgnGame& game, std::string_view pgn,
                             const OpeningBook& book) const {
  GameEntry edited = of(game, pgn, book);
  edited.id = id;
  edited.number = number;
  edited.imported = imported;
  edited.side = side;
  edited.is_from_table = is_from_table;
  if (!details.link.empty()) edited.details.link = details.link;
  if (edited.details.date == details.date && edited.details.time == details.time)
    edited.details.played_at = details.played_at;
  const std::string& first = first_fingerprint.empty() ? details.fingerprint : first_fingerprint;
  if (first != edited.details.fingerprint) edited.first_fingerprint = first;
  if (edited.moves == moves && edited.start() == start()) edited.review = review;
  return completed(std::move(edited));
}

GameEntry GameEntry::erased() const {
  return {.id = id,
          .number = number,
          .details = {.result = details.result,
                      .time = details.time,
                      .round = details.round,
                      .link = details.link,
                      .fingerprint = details.fingerprint},
          .first_fingerprint = first_fingerprint,
          .is_from_table = is_from_table,
          .deleted_at = deleted_at};
}

Result<GameEntry> GameEntry::read(std::string_view text) {
  auto stored = from_json_text<StoredEntry>(text);
  if (!stored) return fail(stored.error());
  if (!stored->fen.empty()) {
    const auto parsed = parse_fen(stored->fen);
    if (!parsed) return fail(parsed.error());
    stored->set_up = std::make_shared<const Position>(parsed->position);
  }
  auto moves = unpacked(stored->start(), stored->packed_moves);
  if (!moves) return fail("unreadable", "Its moves are damaged.");
  stored->moves = std::move(*moves);
  if (stored->digest_of_review)
    stored->review = std::make_shared<const ReviewDigest>(std::move(*stored->digest_of_review));
  return completed(std::move(static_cast<GameEntry&>(*stored)));
}

std::string GameEntry::text() const {
  return json_text(StoredEntry{*this, set_up ? to_exact_fen(*set_up) : "", packed(moves),
                               review ? std::optional(*review) : std::nullopt});
}

const Position& GameEntry::start() const {
  static const Position kStandard;
  return set_up ? *set_up : kStandard;
}

Line GameEntry::line(std::size_t plies) const {
  Line played(start());
  for (const Move move : std::span(moves).first(std::min(plies, moves.size()))) played.play(move);
  return played;
}

std::optional<std::size_t> GameEntry::plies_to(const Position& wanted) const {
  if (std::find(short_keys.begin(), short_keys.end(), std::uint16_t(wanted.key())) ==
      short_keys.end())
    return std::nullopt;
  Position position = start();
  for (std::size_t plies = 0;; position.make(moves[plies++])) {
    if (position.key() == wanted.key()) return plies;
    if (plies == moves.size()) return std::nullopt;
  }
}

bool GameEntry::is_copy_of(const GameEntry& other) const {
  const GameDetails& theirs = other.details;
  if (id == other.id) return true;
  if (!details.link.empty() && !theirs.link.empty()) return details.link == theirs.link;
  const auto agree = [](std::string_view a, std::string_view b, std::string_view unknown = "") {
    return a == b || a == unknown || b == unknown;
  };
  // Programs spell an event differently, so it counts only where there is no date to go by.
  return (theirs.fingerprint == details.fingerprint || theirs.fingerprint == first_fingerprint) &&
         (!theirs.study.empty() || agree(details.time, theirs.time)) &&
         agree(details.round, theirs.round) && agree(details.result, theirs.result, "*") &&
         (!theirs.date.empty() || agree(details.event, theirs.event));
}

std::uint64_t name_hash(std::string_view name) {
  return seed_from(name_key(name));
}

}  // namespace rookery
