#include "analysis/short_review.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/json.hpp"
#include "base/short_sort.hpp"
#include "base/text.hpp"
#include "fields/json_fields.hpp"

namespace rookery {
namespace {

/// A review's JSON has about three bytes to the token.
constexpr std::size_t kSummaryBytes = 3000;
constexpr std::size_t kMostErrorsNamed = 16;
constexpr std::size_t kMostRows = 5;

bool is_notable(const ReviewedMoveView& move) {
  const RemarksView& said = move.remarks;
  return said.why || said.only_move == true || said.sacrifice == true;
}

template <class Item>
void keep_first(std::vector<Item>& items, std::size_t count) {
  if (items.size() > count) items.erase(items.begin() + std::ptrdiff_t(count), items.end());
}

void keep_main_tags(ReviewView& review) {
  std::erase_if(review.summary.tags,
                [](const auto& tag) { return !index_among(tag.first, "White Black Date"); });
  for (auto& [name, value] : review.summary.tags) value = excerpt(value);
}

/// Errors by the winning chances that they lost, and after them the good moves.
std::vector<ReviewedMoveView> by_importance(const ReviewView& review, std::optional<Color> side) {
  std::vector<std::pair<double, const ReviewedMoveView*>> ranked;
  double before = review.start_eval ? review.start_eval->chances : 0;
  for (const ReviewedMoveView& move : review.moves) {
    const double swing = std::abs(move.eval.chances - std::exchange(before, move.eval.chances));
    const double share = side.value_or(move.color) == move.color ? 1 : 0.7;
    if (is_notable(move))
      ranked.emplace_back(move.remarks.why ? share * (int(move.classification) + swing) : share,
                          &move);
  }
  short_sort(ranked.begin(), ranked.end(),
             [](const auto& a, const auto& b) { return a.first > b.first; });
  std::vector<ReviewedMoveView> moves;
  moves.reserve(ranked.size());
  for (const auto& [weight, move] : ranked) moves.push_back(*move);
  return moves;
}

std::size_t concise_size(Slot value) {
  return to_text(to_json(value, /*is_concise=*/true)).size();
}

void summarize_game(JobView& view, ReviewView& review, std::optional<Color> side) {
  const std::vector<ReviewedMoveView> ranked = by_importance(review, side);
  keep_main_tags(review);
  if (review.warnings) keep_first(*review.warnings, 1);
  review.moves.clear();
  view.message = "For any move with its lines, call again with ply.";
  view.more_errors = std::vector(kMostErrorsNamed, int(limits::kGamePlies));
  std::size_t size = concise_size(slot_of(view));
  view.more_errors->clear();
  for (ReviewedMoveView move : ranked) {
    move.evidence.reset();
    size += concise_size(slot_of(move));
    if (size <= kSummaryBytes) {
      review.moves.push_back(std::move(move));
    } else if (move.remarks.why && view.more_errors->size() < kMostErrorsNamed) {
      view.more_errors->push_back(move.ply);
    }
  }
  short_sort(review.moves.begin(), review.moves.end(),
             [](const auto& a, const auto& b) { return a.ply < b.ply; });
}

}  // namespace

void abridge(JobResult& result) {
  if (result.many && result.many->report) result.many->games.reset();
  if (!result.one) return;
  result.one->annotated_pgn.reset();
  std::erase_if(result.one->moves, [](const ReviewedMoveView& move) { return !is_notable(move); });
}

Result<> narrow_to_ply(JobResult& result, int ply) {
  if (!result.one) return bad_request("ply is for the review of one game: give game too.");
  std::vector<ReviewedMoveView>& moves = result.one->moves;
  if (std::size_t(ply) > moves.size())
    return bad_request(fmt::format("ply is {}, but that game has {}.", ply, moves.size()));
  std::erase_if(moves, [&](const ReviewedMoveView& move) { return move.ply != ply; });
  result.one->annotated_pgn.reset();
  keep_main_tags(*result.one);
  return {};
}

void summarize(JobView& view, std::optional<Color> side) {
  JobResult& result = *view.result;
  if (result.skipped) keep_first(*result.skipped, 1);
  if (result.one) return summarize_game(view, *result.one, side);
  if (!result.many) return;
  abridge(result);
  view.message = "For every row, call again with detail full.";
  if (result.many->games) keep_first(*result.many->games, 2);
  if (!result.many->report) return;
  ReportView& report = *result.many->report;
  keep_first(report.by_opening, kMostRows);
  if (report.left_out) keep_first(*report.left_out, 1);
  while (report.motifs.size() > 1 && concise_size(slot_of(view)) > kSummaryBytes)
    report.motifs.pop_back();
}

}  // namespace rookery
