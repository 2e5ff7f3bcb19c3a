#include <fmt/format.h>

#include "base/text.hpp"
#include "insight/material.hpp"
#include "insight/wording.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "play/game/board.hpp"
#include "play/game/chess_view.hpp"
#include "rules/legal_moves.hpp"
#include "search/draw_offer.hpp"
#include "search/strength.hpp"

namespace rookery {
namespace {

class ChessBoard : public Board {
 public:
  explicit ChessBoard(const Position& start) : line_(start) {}

  [[nodiscard]] std::unique_ptr<Board> clone() const override {
    return std::make_unique<ChessBoard>(*this);
  }
  [[nodiscard]] Color turn() const override { return position().turn(); }
  [[nodiscard]] std::string fen() const override { return to_fen(position()); }
  [[nodiscard]] Result<bool> is_at(std::string_view text) const override {
    const auto rules = position().is_chess960() ? CastlingRules::Chess960 : CastlingRules::Standard;
    return parse_fen(text, rules).map([&](const ParsedFen& seen) {
      return seen.position.key() == position().key();
    });
  }
  [[nodiscard]] std::vector<std::string> legal_moves() const override {
    return legal_sans(position());
  }
  [[nodiscard]] std::optional<Outcome> outcome(DrawRule rule) const override {
    return line_.outcome(rule);
  }
  [[nodiscard]] std::optional<Termination> claimable() const override { return line_.claimable(); }
  [[nodiscard]] bool can_win(Color side) const override { return can_mate(position(), side); }
  [[nodiscard]] const Line* chess() const override { return &line_; }

  [[nodiscard]] Result<PlayedMove> play(std::string_view text) override {
    return read_move(position(), text).map([&](Move move) {
      PlayedMove played{to_san(position(), move), to_uci(position(), move)};
      line_.play(move);
      return played;
    });
  }

  void rewind_to(std::size_t plies) override { line_ = line_.prefix(plies); }

  [[nodiscard]] std::string describe(Color viewer, Assistance assistance,
                                     Detail detail) const override {
    const bool full = detail == Detail::Full;
    std::vector<std::string> parts = {full ? describe_board(position(), viewer) : "fen: " + fen()};
    if (!full)
      parts.push_back(fmt::format("material: {:+}", material_advantage(position(), viewer)));
    if (full && !line_.moves().empty())
      parts.push_back("Moves so far: " + line_to_text(line_.start(), line_.moves()));
    if (assistance >= Assistance::Facts) {
      const std::string safety = full ? describe_safety(position(), viewer)
                                      : join(brief_safety_report(position(), viewer), "\n");
      if (!safety.empty()) parts.push_back(safety);
    }
    return join(parts, full ? "\n\n" : "\n");
  }

  [[nodiscard]] std::vector<std::string> dangers(Color viewer) const override {
    return safety_report(position(), viewer, false);
  }
  [[nodiscard]] Scene scene(Color bottom) const override {
    return ChessScene::at_end_of(line_, bottom);
  }
  [[nodiscard]] Texts fens() const override {
    Texts fens;
    Position reached = line_.start();
    for (const Move move : line_.moves()) {
      reached.make(move);
      fens.push_back(to_fen(reached));
    }
    return fens;
  }

  [[nodiscard]] BoardStatus status(bool shows_moves) const override {
    BoardStatus status{marks_of(line_)};
    for (const Move move : rookery::legal_moves(position())) {
      if (shows_moves) status.legal_moves.push_back(to_uci(position(), move));
    }
    return status;
  }

  [[nodiscard]] BoardFrames frames(bool shows_moves) const override {
    return frames_of(line_, shows_moves);
  }
  [[nodiscard]] BoardFacts facts() const override { return {{facts_of(line_)}}; }

  [[nodiscard]] bool engine_accepts_draw(Color side) const override {
    return would_accept_draw(line_, side);
  }

  Pending think(Analyst& analyst, Clock& /*clock*/, const EngineOrder& order,
                Chosen done) const override {
    const Strength strength(order.level);
    SearchRequest request{line_, order.budget};
    request.caller = order.caller;
    strength.apply(request);
    const auto choose = [strength, seed = order.seed,
                         from = position()](const SearchReport& report) {
      Random random(seed);
      return EngineChoice{to_uci(from, strength.choose(from, report, random).moves[0]),
                          report.lines[0].score <= kDraw, report.elapsed};
    };
    return analyst.search(std::move(request), Analyst::Urgency::Play,
                          [choose, done = std::move(done)](const Result<SearchReport>& report) {
                            done(report.map(choose));
                          });
  }

 private:
  [[nodiscard]] const Position& position() const { return line_.position(); }

  Line line_;
};

Result<std::unique_ptr<Board>> make_chess_board(const Rules& rules) {
  const auto start = parse_fen(rules.start_fen, castling_rules_of(rules.variant));
  if (!start) return fail(start.error());
  return std::make_unique<ChessBoard>(start->position);
}

Result<Opening> choose_chess_opening(std::optional<Variant> variant, std::string_view fen,
                                     std::uint64_t seed) {
  if (!trim(fen).empty()) {
    return parse_fen(fen, castling_rules_of(variant)).map([](const ParsedFen& start) {
      return Opening{variant_of(start.position), to_fen(start.position), start.warnings};
    });
  }
  if (variant != Variant::Chess960) return Opening{Variant::Chess, to_fen(Position())};
  return Opening{Variant::Chess960, to_fen(Position::chess960_start(Random(seed).below(960)))};
}

}  // namespace

Variant variant_of(const Position& position) {
  return position.is_chess960() ? Variant::Chess960 : Variant::Chess;
}

CastlingRules castling_rules_of(std::optional<Variant> variant) {
  if (!variant) return CastlingRules::Detect;
  return variant == Variant::Chess960 ? CastlingRules::Chess960 : CastlingRules::Standard;
}

constexpr Ruleset kChessRules{kChessTerms, kLevelRatings, make_chess_board, choose_chess_opening};

}  // namespace rookery
