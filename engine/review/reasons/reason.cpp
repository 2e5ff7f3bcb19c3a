#include "review/reasons/reason.hpp"

#include <fmt/format.h>

#include "insight/attack_facts.hpp"
#include "notation/move_writer.hpp"
#include "review/evaluation.hpp"
#include "review/judgement.hpp"
#include "review/reasons/kinds.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace reasons {

Error::Error(const Evidence& given)
    : evidence(given),
      mover(given.before.position().turn()),
      played(given.before.position(), given.played.moves),
      best(given.before.position(), given.best.moves),
      san(to_san(played.before(0), played.move(0))),
      best_san(to_san(best.before(0), best.move(0))) {}

bool Error::ignores_threat() const {
  if (!evidence.threat || played.move(1).to() == played.move(0).landing()) return false;
  // A piece that is attacked twice is under one threat, whichever way it is taken.
  return played.move(1) == evidence.threat ||
         (played.captures(1) && played.move(1).to() == evidence.threat.to());
}

bool Error::unguards(Square square) const {
  const Move move = played.move(0);
  return move.landing() != square && reach(played.before(0), move.from()).has(square) &&
         !reach(played.after(0), move.landing()).has(square);
}

Reason Error::shown_by_played(ReasonKind kind, std::size_t plies, const std::string& claim) const {
  const std::span line = played.moves(0, plies);
  const std::string replies = line_to_text(played.after(0), line.subspan(1));
  return {kind, {line.begin(), line.end()}, replies.empty() ? claim : claim + ": " + replies};
}

Reason Error::shown_by_best(ReasonKind kind, std::size_t plies, const std::string& claim) const {
  const std::span line = best.moves(0, plies);
  return {kind, {line.begin(), line.end()}, claim + ": " + line_to_text(best.before(0), line)};
}

}  // namespace reasons

namespace {

using reasons::Error;

/// In pawns: a loss that says more than a draw or a long mate further down the line.
constexpr int kPlainLoss = 2;
/// In plies.
constexpr std::size_t kAtOnce = 2;
constexpr std::size_t kShortMate = 7;
constexpr std::size_t kQuietLine = 4;
/// How often a line's end is checked, if that keeps changing it.
constexpr int kMostChecks = 3;

Reason unexplained(const Error& error) {
  const auto score = [&](const ScoredLine& line) {
    return Evaluation(line.score, error.mover).a_ply_later().display();
  };
  return error.shown_by_played(
      ReasonKind::Unexplained, kQuietLine,
      fmt::format(
          "The engine prefers {0} ({1}) to {2} ({3}) for no simple reason; after {2} it expects",
          error.best_san, score(error.evidence.best), error.san, score(error.evidence.played)));
}

bool rests_on_best_line(const Reason& reason) {
  return reason.kind == ReasonKind::MissesMate || reason.kind == ReasonKind::MissesMaterial;
}

/// Replaces what follows the first `plies` of a line with a search from there.
Task<> search_on(Searches& searches, Line before, std::vector<Move>& line, std::size_t plies) {
  line.resize(plies);
  for (const Move move : line) before.play(move);
  const ScoredLine sequel = (co_await searches.best_reply(std::move(before), Look::Peek)).line;
  line.insert(line.end(), sequel.moves.begin(), sequel.moves.end());
}

/// A search that runs out of nodes can leave a stump of its line, even of a mate.
Task<> complete(Searches& searches, const Line& before, ScoredLine& line) {
  constexpr std::size_t kEnough = 10;
  for (int check = 0; check < kMostChecks && (is_mate(line.score) || line.moves.size() < kEnough);
       ++check)
    co_await search_on(searches, before, line.moves, line.moves.size());
}

Task<Move> threat_against(Searches& searches, const Evidence& evidence) {
  const std::optional<Line> passed = after_passing(evidence.before);
  if (!passed || !is_legal(passed->position(), evidence.played.moves[1])) co_return Move{};
  const ScoredLine threat = (co_await searches.best_move(*passed, Look::Peek)).line;
  const bool is_as_grave = is_mate(evidence.played.score)
                               ? threat.score >= kMateBound
                               : judge(evidence.best.score, -threat.score).is_bad();
  co_return is_as_grave ? threat.moves[0] : Move{};
}

}  // namespace

Reason reason_in(const Evidence& evidence) {
  const Error error(evidence);
  if (auto mate = allowed_mate(error)) return *mate;
  const auto draw = allowed_draw(error);
  if (draw && draw->line.size() <= kAtOnce) return *draw;
  const auto mate = missed_mate(error);
  if (mate && mate->line.size() <= kShortMate) return *mate;
  const auto lost = lost_material(error);
  const auto missed = missed_material(error);
  if (lost && lost->pawns >= kPlainLoss && (!missed || missed->pawns <= lost->pawns)) return *lost;
  if (mate) return *mate;
  if (missed && (!lost || missed->pawns > lost->pawns)) return *missed;
  if (draw) return *draw;
  if (lost) return *lost;
  return positional_fault(error).value_or(unexplained(error));
}

Task<Reason> find_reason(Searches& searches, Line before, ScoredLine played, ScoredLine best) {
  co_await complete(searches, before, played);
  co_await complete(searches, before, best);
  Evidence evidence{std::move(before), std::move(played), std::move(best)};
  Reason reason = reason_in(evidence);
  for (int check = 0; check < kMostChecks && reason.pawns; ++check) {
    ScoredLine& line = rests_on_best_line(reason) ? evidence.best : evidence.played;
    co_await search_on(searches, evidence.before, line.moves, reason.line.size());
    const Reason earlier = std::exchange(reason, reason_in(evidence));
    if (reason.line == earlier.line) break;
  }
  if (reason.kind != ReasonKind::AllowsMate && reason.kind != ReasonKind::LosesMaterial)
    co_return reason;
  evidence.threat = co_await threat_against(searches, evidence);
  co_return reason_in(evidence);
}

}  // namespace rookery
