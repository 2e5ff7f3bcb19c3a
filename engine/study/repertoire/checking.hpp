#pragma once

#include "study/repertoire/graph.hpp"
#include "study/study.hpp"

/// What is wrong with a repertoire: the replies that it lacks, and the moves in it that lose.
namespace rookery {

/// A move, and one way to it.
struct RepertoirePlace {
  /// Whose repertoire it is about.
  Color side;
  /// Only if the way does not begin at the standard start.
  IfAny<std::string> fen;
  /// They end with the move.
  Texts moves;
  /// Such as "6... Bg4".
  std::string move;

  /// `line` ends with the move.
  [[nodiscard]] static RepertoirePlace of(Color side, const Line& line);

  ROOKERY_FIELDS(side, fen, moves, move)
};

/// A reply that the repertoire has no answer to.
struct Gap {
  RepertoireGraph::Index at;
  Move reply;
  /// Of the opponents who get to that position, and of all games with that colour.
  double share;
  double share_of_games;
};

/// Those that would come up most often, in that order.
[[nodiscard]] std::vector<Gap> gaps_in(const RepertoireGraph& graph, const Opponents& opponents);

struct LosingMove {
  Spread<RepertoirePlace> place;
  std::string why;

  ROOKERY_FIELDS(place, why)
};

struct MoveCheck {
  /// The nearest to the start first.
  std::vector<LosingMove> losing_moves;
  /// How many of the learner's moves the engine has not looked at yet.
  int unchecked = 0;

  /// A sentence for each losing move.
  [[nodiscard]] Texts warnings() const;

  ROOKERY_FIELDS(losing_moves, unchecked)
};

/// Has the engine look at up to `most` further moves of the learner's, or as many as it can until
/// `deadline` ends. What it finds is kept, so no move is looked at twice.
Task<MoveCheck> check_moves(Study& study, Call& call, LearnerContext& context,
                            std::optional<Color> side, int most, Task<> deadline);
/// The same for all of `side`'s moves in one line.
Task<MoveCheck> check_line(Study& study, Call& call, const Line& line, Color side);

/// Why the move loses, if a check has found that it does.
Task<std::string> known_flaw_of(LearnerContext& context, const Position& position, Move move);

}  // namespace rookery
