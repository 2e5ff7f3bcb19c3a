#include <algorithm>
#include <cstdlib>
#include <unordered_set>

#include <fmt/format.h>

#include "analysis/syzygy.hpp"
#include "arena/openings.hpp"
#include "lab.hpp"
#include "rules/legal_moves.hpp"
#include "search/searcher.hpp"
#include "search/tree/move_picker.hpp"
#include "shards.hpp"
#include "start_positions.hpp"

namespace rookery::lab {
namespace {

// The odd random move brings in the lopsided positions that a search meets and good play does not.
constexpr int kOneRandomMoveIn = 60;
constexpr Score kDecided = 500;
constexpr Score kLeastKnownWin = 450;
constexpr Score kLargestLabel = 1500;
constexpr Score kNearlyAsGood = 25;
constexpr int kShufflingPlies = 24;
/// A game is drawn once this many searches in a row have said so.
constexpr int kDrawnPlies = 6;
// Shallow games are decided early. Trades that nobody played let them reach their endings.
constexpr int kOneTradeIn = 7;
constexpr int kPiecesOfSmallEnding = 7;
/// At the lowest priority, an engine on a busy machine may not run for minutes.
constexpr Milliseconds kLabellerPatience = 3'600'000;

Move choose(const Position& position, const std::vector<ScoredLine>& lines, Random& random) {
  if (random.below(kOneRandomMoveIn) == 0) return random_move(position, random);
  const ScoredLine& other = lines[random.below(lines.size())];
  return (other.score >= lines[0].score - kNearlyAsGood ? other : lines[0]).moves[0];
}

Square random_square(SquareSet squares, Random& random) {
  auto square = squares.begin();
  for (int skipped = random.below(squares.count()); skipped > 0; --skipped) ++square;
  return *square;
}

/// With its halfmove clock at 0. The net does not see the clock, so no label may depend on it.
Setup setup_of(const Position& position) {
  Setup setup{.turn = position.turn(),
              .castling_rooks = position.castling_rooks(),
              .en_passant = position.en_passant(),
              .chess960 = position.is_chess960()};
  for (const Square square : position.occupied()) setup.board[square.index] = position.at(square);
  return setup;
}

/// Lifts a piece, and one like it from the other side.
std::optional<Position> after_trade(const Position& position, Random& random) {
  const Square ours = random_square(position.pieces(White), random);
  const Role role = position.at(ours).role();
  if (role == King || !position.pieces(Black, role)) return std::nullopt;
  Setup setup = setup_of(position);
  setup.board[ours.index] = {};
  setup.board[random_square(position.pieces(Black, role), random).index] = {};
  const auto traded = Position::from_setup(setup);
  return traded ? std::optional(*traded) : std::nullopt;
}

/// An engine's line may stop before a capture that its score counts on.
bool is_quiet(const Position& position) {
  const auto wins_material = [&](Move move) {
    return is_noisy(position, move) &&
           (move.kind() == Move::Promotion || exchange_reaches(position, move, 1));
  };
  return !position.in_check() && std::ranges::none_of(legal_moves(position), wins_material);
}

/// A draw or a huge score mostly comes from tactics that the net cannot see. In a small ending it
/// is the very thing to learn.
bool is_worth_learning(const Position& position, Score score) {
  if (!is_quiet(position)) return false;
  return position.occupied().count() <= kPiecesOfSmallEnding ||
         (score != kDraw && std::abs(score) <= kLargestLabel);
}

GameResult win_for(Color winner) {
  return winner == White ? GameResult::WhiteWon : GameResult::BlackWon;
}

/// Gathers the records of one shard from games of the engine against itself.
class ShardLabeller {
 public:
  ShardLabeller(UciClient& engine, const Syzygy& tables, int skipped_plies, Random& random)
      : engine_(engine), tables_(tables), skipped_plies_(skipped_plies), random_(random) {}

  [[nodiscard]] std::span<const LabelRecord> records() const { return records_; }

  Result<> label_game(const StartPositions::Start& start, int depth) {
    engine_.set_if_offered("UCI_Chess960", start.position.is_chess960() ? "true" : "false");
    const auto result = play(start, depth);
    if (!result) return fail(result.error());
    for (; first_open_ < records_.size(); ++first_open_) records_[first_open_].result = *result;
    return {};
  }

 private:
  Result<GameResult> play(const StartPositions::Start& start, int depth) {
    Line line(start.position);
    const bool trades = start.kind != StartKind::Ending && random_.below(5) < 3;
    int to_skip = random_.below(skipped_plies_ + 1);
    for (int drawn_plies = 0;; to_skip = (to_skip == 0 ? skipped_plies_ : to_skip - 1)) {
      if (const auto outcome = line.outcome(DrawRule::Auto))
        return outcome->winner ? win_for(*outcome->winner) : GameResult::Drawn;
      const Position& position = line.position();
      if (position.halfmove_clock() >= kShufflingPlies) return GameResult::Unknown;
      const auto lines =
          to_skip > 0 ? search_hastily(position) : label(position, depth, start.kind);
      if (!lines) return fail(lines.error());
      const Score score = lines->front().score;
      if (std::abs(score) > (to_skip > 0 ? 2 * kDecided : kDecided))
        return win_for(score > 0 ? position.turn() : ~position.turn());
      drawn_plies = score == kDraw ? drawn_plies + 1 : 0;
      if (drawn_plies == kDrawnPlies) return GameResult::Drawn;
      line.play(choose(position, *lines, random_));
      if (!trades || random_.below(kOneTradeIn) != 0) continue;
      if (const auto traded = after_trade(line.position(), random_)) {
        line = Line(*traded);
        first_open_ = records_.size();
      }
    }
  }

  /// A net learns little from positions that are alike, so most moves get no label. Our own
  /// quickest search makes those, at a small part of the engine's cost.
  Result<std::vector<ScoredLine>> search_hastily(const Position& position) {
    TimelessHost host;
    const SearchRequest request{
        .line = Line(position), .budget = {.depth = 1}, .is_handicapped = true};
    return hasty_.search(request, host).lines;
  }

  Result<std::vector<ScoredLine>> label(const Position& position, int depth, StartKind start) {
    auto answer =
        engine_.search({Line(*Position::from_setup(setup_of(position))), {.depth = depth}});
    if (!answer) return fail(answer.error());
    if (answer->report.lines.empty()) return fail("engine_failed", "The engine gave no score.");
    record_ends(position, answer->report.lines, depth, start);
    return std::move(answer->report.lines);
  }

  /// A line's score is the engine's opinion of the quiet position at its end.
  void record_ends(const Position& root, const std::vector<ScoredLine>& lines, int depth,
                   StartKind start) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
      Position position = root;
      for (const Move move : lines[index].moves) position.make(move);
      const Score score = root.turn() == White ? lines[index].score : -lines[index].score;
      if (!is_worth_learning(position, score) || !seen_.insert(position.key()).second) continue;
      LabelRecord& record = records_.emplace_back(LabelRecord::of(position));
      record.score =
          std::int16_t(std::clamp(overruled(position, score), -kLargestLabel, kLargestLabel));
      record.depth = std::uint8_t(depth);
      record.line = std::uint8_t(index);
      record.start = start;
    }
  }

  /// A won ending keeps a score that is high enough, because its size shows the way forward.
  [[nodiscard]] Score overruled(const Position& position, Score for_white) const {
    const auto wdl = tables_.wdl(position);
    if (!wdl) return for_white;
    if (std::abs(*wdl) < 2) return kDraw;
    const bool white_wins = (*wdl > 0) == (position.turn() == White);
    return white_wins ? std::max(for_white, kLeastKnownWin) : std::min(for_white, -kLeastKnownWin);
  }

  UciClient& engine_;
  const Syzygy& tables_;
  int skipped_plies_;
  Searcher hasty_{1};
  Random& random_;
  std::vector<LabelRecord> records_;
  std::unordered_set<Key> seen_;
  /// The records from here on get the game's result. Those before a trade get none.
  std::size_t first_open_ = 0;
};

}  // namespace

Result<> label(const LabelOptions& options) {
  const auto starts = StartPositions::load(options.human_games);
  if (!starts) return fail(starts.error());
  std::error_code error;
  std::filesystem::create_directories(options.folder, error);
  if (error)
    return bad_request(fmt::format("Cannot make {}: {}.", options.folder, error.message()));
  UciClient::Settings settings = options.engine;
  settings.patience = kLabellerPatience;
  auto engine = UciClient::start(settings);
  if (!engine) return fail(engine.error());

  const Syzygy tables(options.tables);

  // Each shard has its own seed and a cleared engine, so it is the same whichever run makes it.
  Random seeds(options.seed);
  for (std::size_t first = 0; first < options.positions; first += options.shard_size) {
    Random random(seeds.next());
    const std::size_t size = std::min(options.shard_size, options.positions - first);
    const auto shard = shard_path(options.folder, options.seed, first / options.shard_size);
    if (records_in(shard) >= size) continue;
    if (auto ready = engine->new_game(false); !ready) return ready;
    ShardLabeller labeller(*engine, tables, options.skipped_plies, random);
    while (labeller.records().size() < size) {
      const int depth = options.depths[random.below(options.depths.size())];
      if (auto done = labeller.label_game(starts->pick(random), depth); !done) return done;
    }
    if (auto written = write_shard(shard, labeller.records().first(size)); !written) return written;
    fmt::print(stderr, "{} of {} positions\n", first + size, options.positions);
  }
  return {};
}

}  // namespace rookery::lab
