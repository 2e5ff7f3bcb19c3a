#include "analysis/personal_advice.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "human/rating.hpp"
#include "notation/move_reader.hpp"
#include "search/outcome_odds.hpp"

namespace rookery {
namespace {

constexpr int kUsualRating = 1500;

int rating_in(Dictionary<std::string> tags, Color mover) {
  for (const Color side : {mover, ~mover}) {
    const auto rating = parse_integer<int>(tags[std::string(title_of(side)) + "Elo"]);
    if (rating > 0) return *rating;
  }
  return kUsualRating;
}

/// The prediction's short search vouches for other moves only if it sees through the one played.
double share_avoiding(const human::Prediction& prediction, Move played, Move better,
                      double chances_before) {
  const auto is_sound = [&](const human::Prediction::Option& option) {
    return option.score && chances_before - winning_chances(*option.score) < kInaccuracyLoss;
  };
  const bool is_trusted = !is_sound(prediction.of(played));
  double share = 0;
  for (const human::Prediction::Option& option : prediction.options) {
    if (option.move == better || (is_trusted && is_sound(option))) share += option.probability;
  }
  return share;
}

FoundBy found_by(const Difficulty& difficulty, std::string_view better) {
  const auto percent = int(std::lround(100 * difficulty.finding));
  const std::string share = percent < 1    ? "Fewer than 1%"
                            : percent > 99 ? "Over 99%"
                                           : fmt::format("About {}%", percent);
  return {difficulty.rating, std::round(1000 * difficulty.finding) / 1000,
          fmt::format("{} of players rated {} would find {}.", share, difficulty.rating, better)};
}

}  // namespace

Task<std::optional<Difficulty>> PersonalAdvice::difficulty_of(const ReviewView& review,
                                                              const Line& game,
                                                              std::size_t index) const {
  const ReviewedMoveView& error = review.moves[index];
  const Line before = game.prefix(index);
  const Move played = co_await read_move(before.position(), error.san);
  const Move better = co_await read_move(before.position(), error.best_san);
  const int modelled = std::clamp(rating.value_or(rating_in(review.summary.tags, error.color)),
                                  human::kLowestRating, human::kHighestRating);
  const Result<human::Prediction> prediction = co_await attempt(predict(before, modelled));
  if (!prediction) co_return std::nullopt;
  const double for_white =
      (index == 0 ? review.start_eval.value_or(ChancesView()) : review.moves[index - 1].eval)
          .chances;
  co_return Difficulty{
      modelled, prediction->of(better).probability,
      share_avoiding(*prediction, played, better, error.color == White ? for_white : -for_white)};
}

Task<> PersonalAdvice::add_to(ReviewView& review) const {
  constexpr int kMostErrors = 100;
  const Line game = review.line().value_or(Line());
  int errors = 0;
  for (std::size_t index = 0; index < game.moves().size() && errors < kMostErrors; ++index) {
    ReviewedMoveView& move = review.moves[index];
    if (!move.evidence) continue;
    ++errors;
    const std::optional<Difficulty> difficulty = co_await difficulty_of(review, game, index);
    if (!difficulty) co_return;
    move.found_by = found_by(*difficulty, move.best_san);
  }
}

}  // namespace rookery
