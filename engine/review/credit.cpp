#include "review/credit.hpp"

#include <fmt/format.h>

#include "insight/attack_facts.hpp"
#include "insight/exchange.hpp"
#include "insight/phrases.hpp"
#include "insight/replay.hpp"
#include "notation/move_writer.hpp"
#include "review/evaluation.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

/// A side that stands worse than this has lost the material, and not offered it.
constexpr Score kSoundEnough = -50;
constexpr std::size_t kPliesShown = 5;

/// Nobody needs to be told to take back a piece, or to take one that is given away.
bool is_obvious(const Line& before, Move move) {
  const Position& position = before.position();
  if (count_legal_moves(position) == 1) return true;
  const bool takes_back = !before.moves().empty() && before.moves().back().to() == move.to();
  return position.is_capture(move) && (takes_back || exchange_gain(position, move) > 1);
}

/// The score of the next best move, if that would have been a mistake.
Task<std::optional<Score>> poor_alternative(Searches& searches, const Line& before,
                                            const ScoredLine& played) {
  const Move move = played.moves[0];
  if (is_obvious(before, move) || !is_only_move(played.score, mated_in(0))) co_return std::nullopt;
  Score next_best = 0;
  for (const Look look : {Look::Peek, Look::Close}) {
    next_best = (co_await searches.best_move(before, look, move)).line.score;
    if (!is_only_move(played.score, next_best)) co_return std::nullopt;
  }
  co_return next_best;
}

/// Follows "the only".
std::string_view what_it_alone_is(Score played, Score next_best) {
  constexpr Score kEdge = 60;
  const Outlook outlook = outlook_of(played);
  if (played >= kMateBound) return "move that mates";
  if (next_best <= -kMateBound) return "move that escapes mate";
  if (outlook == Outlook::Winning) return "move that keeps a winning position";
  if (played >= kEdge && next_best < kEdge / 2) return "move that keeps the advantage";
  if (std::abs(played) < kEdge) return "move that holds the balance";
  return outlook < Outlook::Level ? "move that keeps the game going" : "good move";
}

/// The capture of a piece that the move has given up, and that could have been kept.
std::optional<Move> capture_offered(const Position& position, Move move) {
  const Replay made(position, {&move, 1});
  const Position& after = made.after(0);
  for (const Square square : after.officers(position.turn())) {
    const std::vector<Move> captures = captures_of(after, square);
    const Square home = made.earlier_square(square, 1, 0);
    const bool was_lost =
        position.at(home).role() == Pawn ||
        (is_en_prise(position, home) && (position.in_check() || !safe_squares(position, home)));
    if (!captures.empty() && !was_lost && exchange_gain(after, captures[0]) > made.gain(0))
      return captures[0];
  }
  return std::nullopt;
}

/// Empty unless the move gives up a piece, and taking it does not pay.
Task<std::string> sacrifice_in(Searches& searches, const Line& before, const ScoredLine& played) {
  const Position& position = before.position();
  const Move move = played.moves[0];
  const std::optional<Move> capture = capture_offered(position, move);
  if (!capture || played.score < kSoundEnough) co_return "";
  const Line accepted = before.after(move).after(*capture);
  // What can be won straight back was only traded.
  const int balance = Replay(position, std::array{move, *capture}).gain(1);
  if (balance + best_exchange(accepted.position()) >= 0) co_return "";
  const ScoredLine sequel = (co_await searches.best_reply(accepted, Look::Close)).line;
  const Replay line(position, continued_by(move, continued_by(*capture, sequel)).moves);
  if (sequel.score < kSoundEnough) co_return "";
  co_return fmt::format("{} is a sound sacrifice of {}{}: {}", to_san(position, move),
                        the_piece_on(line.after(0), capture->to()),
                        sequel.score >= kMateBound ? ", and taking it allows mate" : "",
                        line_to_text(line.after(0), line.moves(1, 1 + kPliesShown)));
}

}  // namespace

Credit book_credit(const OpeningBook& book, const Position& position, Move move) {
  const OpeningBook::Entry* opening = book.at(position.after(move));
  return {.is_book = true,
          .praise = fmt::format("{} is a book move{}", to_san(position, move),
                                opening != nullptr ? fmt::format(" ({})", opening->name) : "")};
}

Task<Credit> credit_for(Searches& searches, const Line& before, const ScoredLine& played,
                        Classification classification) {
  Credit credit;
  if (classification <= Classification::Excellent)
    credit.praise = co_await sacrifice_in(searches, before, played);
  credit.is_sacrifice = !credit.praise.empty();
  if (classification != Classification::Best) co_return credit;
  const std::optional<Score> next_best = co_await poor_alternative(searches, before, played);
  credit.is_only_move = next_best.has_value();
  if (next_best && !credit.is_sacrifice)
    credit.praise = fmt::format("{} is the only {}", to_san(before.position(), played.moves[0]),
                                what_it_alone_is(played.score, *next_best));
  co_return credit;
}

}  // namespace rookery
