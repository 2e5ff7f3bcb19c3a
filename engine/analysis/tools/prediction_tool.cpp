// The tool that says what people would play.

#include "analysis/tools/parts.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

struct PredictionQuery {
  int rating = 0;
  std::size_t limit = 5;
  LineArguments position;

  void list(Fields& fields) {
    fields("rating", rating, rule::kRating.about("The mover's, as on Lichess").required());
    position.list(fields, "Default: the board that is showing, or the standard start");
    fields("variant", position.variant, rule::kChessVariant);
    fields("limit", limit, rule::between(1, MoveList::kCapacity, "Default 5").clamped());
  }
};

struct LikelyMoves {
  struct LikelyMove {
    std::string san;
    std::string uci;
    double probability;

    ROOKERY_FIELDS(san, uci, probability)
  };

  std::string fen;
  int rating;
  std::vector<LikelyMove> moves;

  ROOKERY_FIELDS(fen, rating, moves)
};

Task<LikelyMoves> predict_move(Analyzer& analyzer, Call& call, const PredictionQuery& given) {
  const Line line = co_await given.position.line(call);
  const Position& position = line.position();
  if (count_legal_moves(position) == 0)
    co_return bad_request("There is no move to predict. " +
                          describe(*line.outcome(DrawRule::Auto), kChessTerms));
  const human::Prediction prediction = co_await analyzer.predictions_for(call)(line, given.rating);
  LikelyMoves likely{to_fen(position), given.rating};
  for (const auto& [move, probability, score] : prediction.options) {
    if (likely.moves.size() == given.limit) break;
    // No legal move is impossible.
    const double rounded = std::max(std::round(probability * 1e6), 1.0) / 1e6;
    likely.moves.push_back({to_san(position, move), to_uci(position, move), rounded});
  }
  co_return likely;
}

}  // namespace

void add_prediction_tool(Catalogue& catalogue) {
  catalogue.add_tool({"predict_move", "board analysis",
                      "What a person of a given rating is likely to play in a chess position: "
                      "moves with their probabilities, the likeliest first. Likely is not best.",
                      predict_move, Tool::Reads, kNeedsEngine});
}

}  // namespace rookery
