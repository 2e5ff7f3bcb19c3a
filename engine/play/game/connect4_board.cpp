#include <fmt/format.h>

#include "async/pool.hpp"
#include "base/text.hpp"
#include "connect4/notation.hpp"
#include "connect4/searcher.hpp"
#include "connect4/wording.hpp"

namespace rookery {
namespace {

using connect4::Cells;
using connect4::Grid;

/// A search in short steps, between which the thread that runs it does other work.
class SteppedSearch {
 public:
  SteppedSearch(const Grid& grid, const EngineOrder& order, Clock& clock, Board::Chosen done)
      : search_(
            std::make_shared<Search>(Search{connect4::Searcher(grid, order.level, order.seed)})),
        clock_(clock),
        pool_(order.pool),
        time_(order.budget.clock ? order.budget.target_time() : order.budget.time),
        done_(std::move(done)) {
    go_on();
  }

 private:
  struct Search {
    connect4::Searcher searcher;
    bool has_more = true;
  };

  void go_on() {
    const auto step = [search = search_] { search->has_more = search->searcher.step(); };
    next_step_ = pool_ != nullptr ? pool_->run(step, [this](const Result<>& /*ran*/) { review(); })
                                  : clock_.after(0, [this, step] {
                                      step();
                                      review();
                                    });
  }

  void review() {
    const Milliseconds elapsed = clock_.now() - started_at_;
    if (search_->has_more && (!time_ || elapsed < *time_)) return go_on();
    // Moved out first, since the answer may end this search.
    const Board::Chosen done = std::move(done_);
    done(EngineChoice{connect4::column_names(search_->searcher.choice())[0], false,
                      std::min(elapsed, time_.value_or(elapsed))});
  }

  std::shared_ptr<Search> search_;
  Clock& clock_;
  Pool* pool_;
  Milliseconds started_at_ = clock_.now();
  std::optional<Milliseconds> time_;
  Board::Chosen done_;
  Pending next_step_;
};

class Connect4Board : public Board {
 public:
  explicit Connect4Board(const Grid& start) : grids_{start} {}

  [[nodiscard]] std::unique_ptr<Board> clone() const override {
    return std::make_unique<Connect4Board>(*this);
  }
  [[nodiscard]] Color turn() const override { return grid().turn(); }
  [[nodiscard]] std::string fen() const override { return connect4::to_fen(grid()); }
  [[nodiscard]] Result<bool> is_at(std::string_view text) const override {
    return connect4::parse_fen(text).map(
        [&](const Grid& seen) { return seen.key() == grid().key(); });
  }
  [[nodiscard]] std::vector<std::string> legal_moves() const override {
    return connect4::column_names(grid().outcome() ? 0 : grid().landings());
  }
  [[nodiscard]] std::optional<Outcome> outcome(DrawRule /*rule*/) const override {
    return grid().outcome();
  }
  [[nodiscard]] std::optional<Termination> claimable() const override { return std::nullopt; }
  [[nodiscard]] bool can_win(Color side) const override { return grid().can_win(side); }
  [[nodiscard]] const Line* chess() const override { return nullptr; }

  [[nodiscard]] Result<PlayedMove> play(std::string_view text) override {
    return connect4::read_move(grid(), text).map([&](Cells landing) {
      grids_.push_back(grid().after(landing));
      const std::string column = connect4::column_names(landing)[0];
      return PlayedMove{column, column};
    });
  }

  void rewind_to(std::size_t plies) override { grids_.resize(plies + 1); }

  [[nodiscard]] bool engine_accepts_draw(Color side) const override { return !can_win(side); }

  Pending think(Analyst& /*analyst*/, Clock& clock, const EngineOrder& order,
                Chosen done) const override {
    return Pending(
        [search = std::make_shared<SteppedSearch>(grid(), order, clock, std::move(done))] {});
  }

  [[nodiscard]] std::string describe(Color /*viewer*/, Assistance assistance,
                                     Detail detail) const override {
    const bool full = detail == Detail::Full;
    std::vector<std::string> parts = {connect4::diagram(grid())};
    if (full) {
      parts.emplace_back(
          "R is Red and Y is Yellow. A move is a column's number, and the disc falls to its lowest "
          "empty cell. Four in a line win: across, up or diagonally.");
    }
    if (full && plies() > 0) parts.push_back("Columns so far: " + join(columns_played(), " "));
    if (const auto safety = connect4::safety_report(grid());
        assistance >= Assistance::Facts && !safety.empty())
      parts.push_back(join(safety, "\n"));
    return join(parts, full ? "\n\n" : "\n");
  }

  [[nodiscard]] std::vector<std::string> dangers(Color /*viewer*/) const override {
    return connect4::safety_report(grid());
  }

  [[nodiscard]] Scene scene(Color /*bottom*/) const override {
    return GridScene{grid(), grid().fours() | landing_at(plies())};
  }

  [[nodiscard]] Texts fens() const override {
    Texts fens;
    for (std::size_t ply = 1; ply <= plies(); ++ply) fens.push_back(connect4::to_fen(grids_[ply]));
    return fens;
  }

  [[nodiscard]] BoardStatus status(bool shows_moves) const override {
    BoardStatus status{{}, shows_moves ? legal_moves() : Texts(), connect4::rows_of(grid())};
    if (plies() > 0)
      status.marks.last_move = Texts(2, connect4::cell_names(landing_at(plies()))[0]);
    return status;
  }

  [[nodiscard]] BoardFrames frames(bool /*shows_moves*/) const override {
    BoardFrames frames{{connect4::to_fen(grids_[0])}};
    for (std::size_t ply = 1; ply <= plies(); ++ply) {
      const Grid& after = grids_[ply];
      const std::string cell = connect4::cell_names(landing_at(ply))[0];
      frames.moves.push_back({.number = (after.count() + 1) / 2,
                              .from = cell,
                              .to = cell,
                              .words = "column " + connect4::column_names(landing_at(ply))[0],
                              .after = Frame{.fen = connect4::to_fen(after),
                                             .fours = connect4::cell_names(after.fours())}});
    }
    return frames;
  }

  [[nodiscard]] BoardFacts facts() const override { return {.grid = connect4::rows_of(grid())}; }

 private:
  [[nodiscard]] const Grid& grid() const { return grids_.back(); }
  [[nodiscard]] std::size_t plies() const { return grids_.size() - 1; }
  [[nodiscard]] Cells landing_at(std::size_t ply) const {
    return ply == 0 ? 0 : grids_[ply].taken() ^ grids_[ply - 1].taken();
  }
  [[nodiscard]] std::vector<std::string> columns_played() const {
    std::vector<std::string> columns(plies());
    for (std::size_t ply = 1; ply <= plies(); ++ply)
      columns[ply - 1] = connect4::column_names(landing_at(ply))[0];
    return columns;
  }

  /// From the start on.
  std::vector<Grid> grids_;
};

Result<std::unique_ptr<Board>> make_connect4_board(const Rules& rules) {
  const auto start = connect4::parse_fen(rules.start_fen);
  if (!start) return fail(start.error());
  return std::make_unique<Connect4Board>(*start);
}

Result<Opening> choose_connect4_opening(std::optional<Variant> /*variant*/, std::string_view fen,
                                        std::uint64_t /*seed*/) {
  return (trim(fen).empty() ? Grid() : connect4::parse_fen(fen)).map([](const Grid& start) {
    return Opening{Variant::Connect4, connect4::to_fen(start)};
  });
}

}  // namespace

constexpr Ruleset kConnect4Rules{connect4::kTerms, connect4::kLevelRatings, make_connect4_board,
                                 choose_connect4_opening};

}  // namespace rookery
