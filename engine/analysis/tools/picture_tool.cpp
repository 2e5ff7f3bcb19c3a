// The tool that reads a position from a picture.

#include "analysis/tools/parts.hpp"
#include "notation/fen.hpp"

namespace rookery {
namespace {

struct PictureToRead {
  std::string image;
  std::optional<Color> orientation;
  std::optional<Color> side_to_move;
  std::optional<bool> analyze;
  std::optional<Profile> profile;

  void list(Fields& fields) {
    Rule picture =
        rule::kDocument.about("A PNG, JPEG or WebP of up to 16 MiB, as base64").required();
    // The limit is on the picture, and its text is longer.
    picture.most *= 2;
    fields("image", image, picture);
    fields("orientation", orientation,
           rule::kSide.about("The side at the bottom; default: detected"));
    fields("side_to_move", side_to_move,
           rule::kSide.about("Default white, unless Black is in check"));
    fields("analyze", analyze, rule::about("Add the engine's lines"));
    fields("profile", profile, rule::about("For the analysis; default quick"));
  }
};

struct RecognizedBoard {
  Spread<SeenBoard> seen;
  std::optional<std::string> fen;
  Texts unknown = {"sideToMove", "castling", "enPassant"};
  std::string_view note =
      "A picture does not show whose move it is, nor who may castle or capture en passant. The FEN "
      "has no such rights.";
  IfAny<std::string> problem;
  IfAny<std::variant<PositionAnalysis, Refusal>> analysis;

  ROOKERY_FIELDS(seen, fen, unknown, note, problem, analysis)
};

/// Unless told, White moves, if that is possible: Black may be in check.
Result<ParsedFen> position_of(const std::string& placement, std::optional<Color> turn) {
  const auto with_turn = [&](Color side) {
    return parse_fen(placement + (side == White ? " w - - 0 1" : " b - - 0 1"));
  };
  auto parsed = with_turn(turn.value_or(White));
  return parsed || turn || !with_turn(Black) ? parsed : with_turn(Black);
}

Task<RecognizedBoard> recognize_board(Analyzer& analyzer, Call& call, const PictureToRead& given) {
  if (!analyzer.ports.read_picture)
    co_return fail("unavailable", "This host cannot read pictures.");
  RecognizedBoard board{co_await analyzer.ports.read_picture(given.image, given.orientation)};
  if (given.side_to_move) board.unknown.erase(board.unknown.begin());
  const auto parsed = position_of(board.seen.placement, given.side_to_move);
  if (!parsed) {
    board.problem = parsed.error().message;
    co_return board;
  }
  board.fen = to_fen(parsed->position);
  if (!given.analyze.value_or(given.profile.has_value())) co_return board;
  const auto analysis = co_await attempt(
      analyzer.analyze(call, Line(parsed->position), given.profile.value_or(Profile::Quick)));
  if (analysis) {
    board.analysis.emplace(*analysis);
  } else {
    board.analysis.emplace(Refusal::of(analysis.error()));
  }
  co_return board;
}

}  // namespace

void add_picture_tool(Catalogue& catalogue) {
  catalogue.add_tool({"recognize_board", "analysis",
                      "Read the chess position in a screenshot or a scanned diagram. Check the "
                      "squares that it calls uncertain.",
                      recognize_board, Tool::Reads});
}

}  // namespace rookery
