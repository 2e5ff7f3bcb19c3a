#pragma once

#include <array>
#include <span>

#include "search/evaluator.hpp"
#include "search/search_types.hpp"
#include "search/transposition_table.hpp"
#include "search/tree/correction.hpp"
#include "search/tree/move_picker.hpp"
#include "search/tree/pruning.hpp"

namespace rookery {

/// Principal-variation search below the root. It allocates nothing and throws nothing.
class TreeSearch {
 public:
  /// Other threads may be searching with the same table.
  explicit TreeSearch(TranspositionTable& table) : table_(table) {}

  /// All but the table.
  void forget();
  /// Returns whether the net differs from that of the last search, whose scores are then useless.
  bool use(const network::Network& net);
  /// `tables` may be null.
  void begin(const SearchRequest& request, SearchHost& host, const EndingTables* tables);
  /// From now on the budget and the host may end the search.
  void allow_stop() { may_stop_ = true; }

  /// The score of one root move, exact if it falls inside the window.
  Score search_root_move(Move move, int depth, Score alpha, Score beta, int moves_tried);
  /// Higher for a root move that is likelier to be good.
  [[nodiscard]] int merit_of_root_move(Move move) const;
  void learn_from_best_root_move(Move move, int depth);
  /// The best play after the root move last searched.
  [[nodiscard]] std::span<const Move> continuation() const {
    return {frames_[1].line.data(), std::size_t(frames_[1].line_length)};
  }

  /// Once set, scores mean nothing.
  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] int percent_of_nodes_below(Move root_move) const {
    return int(100 * nodes_by_target_[root_move.to().ordinal()] /
               std::max<std::uint64_t>(nodes_, 1));
  }
  [[nodiscard]] Milliseconds elapsed() const { return host_->now() - started_; }

 private:
  using Node = pruning::Node;

  struct Frame {
    std::array<Move, kMaxPly> line;
    int line_length = 0;
    Move killer{};
    /// The move being searched from here.
    Move move{};
    Arrival arrival = kNoArrival;
    /// Whether that move is quiet, and `history` is this node's.
    bool move_learns = false;
    History::View history;
    Score evaluation = 0;
    /// How many nodes of this ply have been refuted since their grandparent began.
    int refutations = 0;
    /// No position before this many plies ago can come again.
    int reversible_plies = 0;
    /// On the way here.
    int double_extensions = 0;
  };

  struct Best {
    Score score = -kInfinite;
    Move move{};
  };

  /// How a move's depth departs from the usual.
  struct Emphasis {
    int reduction = 0;
    int extension = 0;
    /// The best score of the moves before it.
    Score to_beat = -kInfinite;
  };

  /// The moves that were searched at a node and did not refute it.
  struct Failures {
    std::array<Move, 32> moves;
    std::size_t count = 0;
  };

  /// No position can repeat one from further back: the fifty-move rule ends the search first.
  static constexpr int kGamePliesKept = 100;

  Score search(const Node& node);
  Score search_unknown(Node node);
  Score quiesce(int ply, Score alpha, Score beta);
  Score assess(Node& node, const Recollection& known);
  std::optional<Score> cut_short(const Node& node, const Recollection& known);
  std::optional<Score> try_null_move(const Node& node, Move remembered);
  std::optional<Score> try_probcut(const Node& node, const Recollection& known);
  std::optional<Score> test_singularity(const Node& node, const Recollection& known,
                                        int& extension);
  Best search_moves(Node node, Move remembered, int extension = 0);
  [[nodiscard]] pruning::Candidate candidate(const Node& node, Move move, int moves_tried) const;
  [[nodiscard]] bool is_worth_searching(const Node& node, Move move,
                                        const pruning::Candidate& facts) const;
  Score search_move(const Node& node, Move move, int moves_tried, Emphasis emphasis);
  void learn_from_cutoff(const Node& node, Move move, const Failures& failures);
  static void learn_from_gain(Frame& parent, Score gain);
  void learn_from_no_answer(const Node& node);
  void learn_correction(const Node& node, const Best& best, Bound bound);

  Recollection recall(const Node& node);
  void remember(const Node& node, const Recollection& found);

  Position::State descend(int ply, Move move, bool move_learns = false);
  [[nodiscard]] bool is_draw(int ply) const;
  [[nodiscard]] Arrival arrival_before(int ply, int plies) const {
    return ply >= plies ? frames_[ply - plies].arrival : kNoArrival;
  }
  const History::View& focus_history(int ply);
  Score evaluate(const Recollection& known);
  [[nodiscard]] Correction::Places correction_places(int ply) const;
  [[nodiscard]] Score correction_at(int ply) const {
    return correction_.at(correction_places(ply));
  }
  [[nodiscard]] Score corrected(Score evaluation, Score correction) const;
  void extend_line(int ply, Move move);
  void check_budget();

  TranspositionTable& table_;
  SharedTable* shared_table_ = nullptr;
  const EndingTables* tables_ = nullptr;
  History history_;
  Correction correction_;
  Evaluator evaluator_{network::small_net()};
  Position position_;
  std::array<Frame, kMaxPly + 2> frames_{};
  /// The game's last positions, then the root at `kGamePliesKept`, then the path being searched.
  std::array<Key, kGamePliesKept + kMaxPly + 1> keys_{};
  std::optional<std::uint64_t> node_limit_;
  std::optional<Milliseconds> deadline_;
  SearchHost* host_ = nullptr;
  Milliseconds started_ = 0;
  std::uint64_t nodes_ = 0;
  /// By the square that a root move goes to, which tells moves apart well enough.
  std::array<std::uint64_t, 64> nodes_by_target_{};
  int root_depth_ = 0;
  int unpruned_plies_ = 0;
  bool may_stop_ = false;
  bool stopped_ = false;
};

}  // namespace rookery
