#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "search/search_types.hpp"

/// Searches as UCI spells them, in both directions: we speak it as an engine and to other engines.
namespace rookery::uci {

using Words = std::span<const std::string_view>;

/// Reads what follows "position".
[[nodiscard]] Result<Line> read_position(Words words, bool chess960);
[[nodiscard]] std::string position_command(const Line& line);

/// Reads what follows "go".
[[nodiscard]] Result<SearchRequest> read_go(Words words, const Line& line);
[[nodiscard]] std::string go_command(const SearchRequest& request);

/// One "info" line for each of the report's lines.
[[nodiscard]] std::vector<std::string> info_lines(const Position& position,
                                                  const SearchReport& report,
                                                  bool with_odds = false);

/// Gathers an engine's output into a report.
class ReportReader {
 public:
  explicit ReportReader(const Position& position) : position_(position) {}

  /// Whether this line ends the search: "bestmove", or the engine's refusal of the position.
  bool read(std::string_view text);

  /// The best line first, and each first move once.
  [[nodiscard]] SearchReport report() const;
  /// Why the engine will not search this position, if it has said so.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }
  /// Refused if the engine named no legal move.
  [[nodiscard]] const Result<Move>& best_move() const { return best_move_; }

 private:
  void read_info(Words words);

  Position position_;
  SearchReport report_;
  /// The last line of each rank, which may be of two depths.
  std::vector<ScoredLine> latest_;
  int latest_depth_ = 0;
  std::string refusal_;
  Result<Move> best_move_ = fail("engine_failed", "The engine named no move.");
};

}  // namespace rookery::uci
