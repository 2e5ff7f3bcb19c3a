#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fields/fields.hpp"
#include "review/evaluation.hpp"
#include "search/identity.hpp"
#include "search/search_types.hpp"

/// What a search found, as tools report it.
namespace rookery {

template <class Value>
struct BySide {
  Value white;
  Value black;

  Value& operator[](Color side) { return side == White ? white : black; }
  const Value& operator[](Color side) const { return side == White ? white : black; }

  ROOKERY_FIELDS(white, black)
};

struct ScoreView {
  std::string display;
  std::optional<int> cp_white;
  std::optional<int> mate_in_white;

  [[nodiscard]] static ScoreView of(const Evaluation& evaluation) {
    return {evaluation.display(), evaluation.centipawns(), evaluation.mate_in()};
  }

  ROOKERY_FIELDS(display, cp_white, mate_in_white)
};

/// Ready to be handed back as a move.
struct MoveView {
  std::string san;
  std::string uci;
  std::string from;
  std::string to;
  std::optional<std::string> promotion;

  [[nodiscard]] static MoveView of(const Position& position, Move move);

  ROOKERY_FIELDS_WITH_EXTRAS("from to promotion", san, uci, from, to, promotion)
};

struct ShownLine {
  /// No more than is worth an agent's tokens, but all that shows the motifs.
  Texts pv_san;
  /// For the side that starts the line.
  Texts motifs;

  ROOKERY_FIELDS(pv_san, motifs)
};
[[nodiscard]] ShownLine show_line(const Position& position, std::span<const Move> moves);

struct RankedLine {
  int rank;
  Spread<MoveView> move;
  Spread<ScoreView> score;
  Spread<ShownLine> line;

  ROOKERY_FIELDS(rank, move, score, line)
};
[[nodiscard]] std::vector<RankedLine> rank_lines(const Position& position,
                                                 const std::vector<ScoredLine>& lines);

void list_fields(Fields& fields, EngineIdentity& engine);

}  // namespace rookery
