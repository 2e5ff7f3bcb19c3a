#include "review/survey.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"
#include "insight/exchange.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "review/evaluation.hpp"
#include "review/judgement.hpp"
#include "rules/legal_moves.hpp"
#include "search/uci_text.hpp"

namespace rookery {
namespace {

// A profile's nodes are divided by these.
constexpr std::uint64_t kGlanceDivisor = 20;
constexpr std::uint64_t kCloseDivisor = 2;
constexpr std::uint64_t kRivalDivisor = 3;

/// A little less than an inaccuracy, since a glance may underrate one.
constexpr double kNotableSwing = 0.08;
constexpr std::size_t kLongestLine = 24;

Score a_ply_earlier(Score score) {
  return is_mate(score) ? -score + (score > 0 ? 1 : -1) : -score;
}

ScoredLine continued_by(Move move, const ScoredLine& reply) {
  ScoredLine line{a_ply_earlier(reply.score), {move}};
  const std::size_t plies =
      is_mate(line.score) ? reply.moves.size() : std::min(reply.moves.size(), kLongestLine);
  line.moves.insert(line.moves.end(), reply.moves.begin(),
                    reply.moves.begin() + std::ptrdiff_t(plies));
  return line;
}

std::optional<std::vector<Move>> read_line(const Position& position, std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  std::vector<Move> moves = legal_prefix(position, words);
  if (moves.size() < words.size()) return std::nullopt;
  return moves;
}

}  // namespace

Survey::Survey(const PgnGame& game, SurveyPlan plan)
    : plan_(std::move(plan)), moves_(game.tree.main_line()), positions_{game.start} {
  moves_.erase(std::find(moves_.begin(), moves_.end(), Move{}), moves_.end());
  for (const Move move : moves_) positions_.push_back(positions_.back().after(move));
  readings_.resize(positions_.size());
  Line line(game.start);
  for (const Move move : moves_) line.play(move);
  // A draw that could be claimed counts only if the game did end in one.
  const auto outcome = line.outcome(game.result == "1/2-1/2" ? DrawRule::Auto : DrawRule::Claim);
  const Score score = outcome && outcome->winner ? mated_in(0) : kDraw;
  if (outcome || moves_.empty()) readings_.back() = {Look::Close, {score, {}}, score};
}

// Last positions first: what the engine learns there helps it with the earlier ones.
std::vector<Survey::Step> Survey::next_steps() const {
  std::vector<Step> steps;
  const auto gather = [&](Look look, bool is_for_rival, const auto& is_wanted) {
    for (std::size_t ply = readings_.size(); ply-- > 0;) {
      const Reading& reading = readings_[ply];
      if ((is_for_rival ? reading.rival_look : reading.look) < look && is_wanted(ply))
        steps.push_back({ply, look, is_for_rival});
    }
    return steps.empty();
  };
  const auto borders_on_change = [&](std::size_t ply) {
    return changes_verdict(ply) || (ply > 0 && changes_verdict(ply - 1));
  };
  const auto stood_alone = [&](std::size_t ply) {
    return may_be_only_move(ply) && is_only_move(played_score(ply), readings_[ply].rival);
  };
  gather(Look::Glance, false, [](std::size_t /*ply*/) { return true; }) &&
      gather(Look::Close, false, borders_on_change) &&
      gather(Look::Glance, true, [&](std::size_t ply) { return may_be_only_move(ply); }) &&
      gather(Look::Close, true, stood_alone);
  return steps;
}

SearchRequest Survey::request_for(const Step& step) const {
  SearchRequest request{history_of(step.ply), plan_.budget};
  request.starts_fresh = plan_.starts_fresh;
  const std::uint64_t divisor = (step.look == Look::Glance ? kGlanceDivisor : kCloseDivisor) *
                                (step.is_for_rival ? kRivalDivisor : 1);
  request.budget.nodes = std::max<std::uint64_t>(*plan_.budget.nodes / divisor, 1);
  if (!step.is_for_rival) return request;
  for (const Move move : legal_moves(positions_[step.ply])) {
    if (move != moves_[step.ply]) request.root_moves.push_back(move);
  }
  return request;
}

void Survey::record(const Step& step, const SearchReport& report) {
  Reading& reading = readings_[step.ply];
  const ScoredLine& best = report.lines[0];
  if (step.is_for_rival) {
    reading.rival_look = step.look;
    reading.rival = best.score;
    return;
  }
  reading.look = step.look;
  reading.line = best;
  if (step.look == Look::Glance) reading.glanced_score = best.score;
}

std::size_t Survey::searches_made() const {
  std::size_t searches = 0;
  for (const Reading& reading : readings_) {
    if (!reading.line.moves.empty())
      searches += std::size_t(reading.look) + std::size_t(reading.rival_look);
  }
  return searches;
}

std::vector<Survey::Finding> Survey::findings() const {
  std::vector<Finding> findings(moves_.size());
  for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
    const Reading& reading = readings_[ply];
    Finding& found = findings[ply];
    found.played = continued_by(moves_[ply], readings_[ply + 1].line);
    // Where the game followed the engine or bettered it, the later position saw further.
    const bool was_best = reading.line.moves[0] == moves_[ply];
    found.best = was_best || found.played.score > reading.line.score ? found.played : reading.line;
    found.glanced_best = reading.glanced_score;
    found.glanced_played = a_ply_earlier(readings_[ply + 1].glanced_score);
    if (reading.rival_look == Look::Close) found.rival = reading.rival;
  }
  return findings;
}

std::string Survey::question() const {
  const Position& start = positions_[0];
  return fmt::format("{} chess960 {} fresh {} ended {}; {}; {} moves {}", plan_.engine.digest,
                     start.is_chess960(), plan_.starts_fresh,
                     readings_.back().look == Look::Close && readings_.back().line.moves.empty(),
                     uci::go_command({Line(start), plan_.budget}), to_fen(start),
                     join(line_to_uci(start, moves_), " "));
}

std::vector<Survey::SavedReading> Survey::saved_readings() const {
  std::vector<SavedReading> saved;
  for (const Reading& reading : readings_) {
    const auto line = line_to_uci(positions_[saved.size()], reading.line.moves);
    saved.emplace_back(int(reading.look), reading.line.score, join(line, " "),
                       reading.glanced_score, int(reading.rival_look), reading.rival);
  }
  return saved;
}

void Survey::restore(const std::vector<SavedReading>& saved) {
  const auto look_of = [](int number) { return Look(std::clamp(number, 0, 2)); };
  for (std::size_t ply = 0; saved.size() == readings_.size() && ply < saved.size(); ++ply) {
    const auto& [look, score, text, glanced_score, rival_look, rival] = saved[ply];
    if (const auto moves = read_line(positions_[ply], text); moves && !moves->empty())
      readings_[ply] = {look_of(look), {score, *moves}, glanced_score, look_of(rival_look), rival};
  }
}

/// No earlier position can come again.
Line Survey::history_of(std::size_t ply) const {
  const std::size_t first = ply - std::min(ply, std::size_t(positions_[ply].halfmove_clock()));
  Line line(positions_[first]);
  for (std::size_t next = first; next < ply; ++next) line.play(moves_[next]);
  return line;
}

Score Survey::played_score(std::size_t ply) const {
  return a_ply_earlier(readings_[ply + 1].line.score);
}

// A gain counts too: no move is better than the best, so one of the two searches has erred.
bool Survey::changes_verdict(std::size_t ply) const {
  if (ply == moves_.size()) return false;
  const Score before = readings_[ply].line.score;
  const Score after = played_score(ply);
  return is_mate(before) != is_mate(after) ||
         std::abs(winning_chances(before) - winning_chances(after)) >= kNotableSwing;
}

// Nobody needs to be told to take back a piece, or to take one that is given away.
bool Survey::may_be_only_move(std::size_t ply) const {
  if (ply == moves_.size()) return false;
  const Position& position = positions_[ply];
  const Move move = moves_[ply];
  const bool is_obvious =
      position.is_capture(move) &&
      ((ply > 0 && moves_[ply - 1].to() == move.to()) || exchange_gain(position, move) > 1);
  return readings_[ply].line.moves[0] == move && count_legal_moves(position) > 1 && !is_obvious &&
         is_only_move(played_score(ply), mated_in(0));
}

}  // namespace rookery
