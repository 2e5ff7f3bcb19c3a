#include "study/transfer/chapters.hpp"

#include "base/text.hpp"
#include "insight/motifs.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_commands.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

constexpr std::string_view kRepertoireTags = "ChesstempoRepertoireColour ChesstempoRepertoireColor";
constexpr std::size_t kLongestSolution = 41;
constexpr std::size_t kLongestComment = 2000;

std::optional<Color> color_in(const PgnGame& game, std::string_view tags) {
  for (const std::string_view tag : split_words(tags)) {
    if (const auto color = from_name<Color>(to_lower(game.known_tag(tag)))) return color;
  }
  return std::nullopt;
}

/// Some files start with the opponent's move, and some end with it.
Color solver_in(const PgnGame& game, const Line& line) {
  const Color first = game.start.turn();
  if (line.moves().size() % 2 == 1 || line.moves().empty()) return first;
  if (is_checkmate(line.position())) return ~first;
  if (const auto side = side_tagged_in(game)) return *side;
  return game.result == (first == White ? "0-1" : "1-0") ? ~first : first;
}

std::string comment_at(const MoveTree& tree, std::size_t plies) {
  MoveTree::Node node = MoveTree::kRoot;
  for (; plies > 0; --plies) node = tree.first_child(node);
  return first_characters(read_commands(tree.notes(node)).text, kLongestComment);
}

}  // namespace

std::optional<Color> side_tagged_in(const PgnGame& game) {
  const auto side = color_in(game, kRepertoireTags);
  return side ? side : color_in(game, "Orientation");
}

bool is_tagged_as_repertoire(const PgnGame& game) {
  return color_in(game, kRepertoireTags).has_value();
}

std::string chapter_name_of(const PgnGame& game) {
  std::string name(game.chapter());
  // ChessBase's files name a line where the players would be.
  for (const std::string_view tag : {"White", "Black"}) {
    if (game.chapter().empty() && !game.known_tag(tag).empty())
      name.append(name.empty() ? "" : " – ").append(game.known_tag(tag));
  }
  return first_characters(on_one_line(name), kLongestChapterName);
}

bool sets_position(const PgnGame& game) {
  const Position& start = game.start;
  const bool is_first_position = start.move_number() == 1 && start.castling_rooks().count() == 4 &&
                                 start.occupied().count() == 32 && start.is_chess960();
  return !game.error && start != Position() && !is_first_position &&
         !Line(start).outcome(DrawRule::Auto) &&
         (game.moves_played().size() <= kLongestSolution || !game.was_played());
}

bool is_only_exercise(const PgnGame& game) {
  const bool is_in_study =
      game.tag("ChapterName") || game.known_tag("Site").find("/study/") != std::string_view::npos;
  return sets_position(game) && !is_in_study;
}

Puzzle puzzle_in(const PgnGame& game) {
  Line line(game.start);
  for (const Move move : game.moves_played()) line.play(move);
  if (line.moves().size() > kLongestSolution) line = Line(game.start);
  const std::size_t first = solver_in(game, line) == game.start.turn() ? 0 : 1;
  if (!line.moves().empty() && (line.moves().size() - first) % 2 == 0)
    line = line.prefix(line.moves().size() - 1);

  Puzzle puzzle{.id = std::string(game.known_tag("PuzzleId")),
                .title = chapter_name_of(game),
                .prompt = comment_at(game.tree, 0)};
  puzzle.fen = to_exact_fen(game.start);
  puzzle.moves = moves_text(game.start, line.moves());
  if (!line.moves().empty()) puzzle.explanation = comment_at(game.tree, line.moves().size());
  const auto rating =
      parse_integer<int>(game.tag("PuzzleRating").value_or(game.known_tag("Rating")));
  puzzle.is_unrated = !rating || *rating <= 0 || *rating > kHighestRating;
  if (!puzzle.is_unrated) puzzle.rating = *rating;
  puzzle.themes = game.tag("PuzzleThemes").value_or(game.known_tag("Themes"));
  if (!puzzle.themes.empty()) return puzzle;
  const Tactic tactic =
      tactic_in(line.prefix(first).position(), std::span(line.moves()).subspan(first));
  Texts themes;
  for (const Tactic::Finding& finding : tactic.findings)
    themes.emplace_back(name_of(finding.motif));
  puzzle.themes = join(themes, " ");
  return puzzle;
}

}  // namespace rookery
