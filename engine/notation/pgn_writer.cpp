#include "notation/pgn_writer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace {

constexpr std::size_t kColumns = 80;

class MovetextWriter {
 public:
  MovetextWriter(const MoveTree& tree, std::string& out) : tree_(tree), out_(out) {}

  void write(const Position& start, std::string_view result) {
    write_comments(tree_.notes(MoveTree::kRoot).comments);
    write_line(start, tree_.first_child(MoveTree::kRoot), false);
    write_word(result);
    out_ += '\n';
  }

 private:
  // Recursion follows the nesting of variations, which the reader bounds.
  void write_line(Position position, MoveTree::Node node, bool is_variation) {
    for (; node != MoveTree::kRoot; node = tree_.first_child(node), is_variation = false) {
      write_move(position, node);
      // A variation's first move has the other variations for siblings, and they are not its own.
      MoveTree::Node other = is_variation ? MoveTree::kRoot : tree_.next_sibling(node);
      for (; other != MoveTree::kRoot; other = tree_.next_sibling(other)) {
        write_word("(");
        interrupted_ = true;
        write_line(position, other, true);
        write_word(")");
        interrupted_ = true;
      }
      position.advance(tree_.move(node));
    }
  }

  void write_move(const Position& position, MoveTree::Node node) {
    const PgnNotes& notes = tree_.notes(node);
    write_comments(notes.leading_comments);
    const bool numbered = position.turn() == White || interrupted_;
    write_word((numbered ? move_number_label(position) + " " : "") +
               to_san(position, tree_.move(node)));
    interrupted_ = false;
    for (const int nag : notes.nags) write_word(fmt::format("${}", nag));
    write_comments(notes.comments);
  }

  void write_comments(const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) {
      // Braces cannot be escaped, but a comment that runs to the end of its line can hold them.
      if (comment.find_first_of("{}") == std::string::npos) {
        write_word("{ " + comment + " }");
      } else if (comment.find('\n') == std::string::npos) {
        write_word("; " + on_one_line(comment));
        column_ = kColumns;
      } else {
        for (const std::string_view line : split(comment, '\n')) {
          if (!trim(line).empty()) write_comments({std::string(trim(line))});
        }
      }
      interrupted_ = true;
    }
  }

  void write_word(std::string_view word) {
    if (column_ > 0) {
      const bool fits = column_ + 1 + word.size() <= kColumns;
      out_ += fits ? ' ' : '\n';
      column_ = fits ? column_ + 1 : 0;
    }
    out_ += word;
    column_ += word.size();
  }

  const MoveTree& tree_;
  std::string& out_;
  std::size_t column_ = 0;
  /// Black's move repeats its number after a comment or a variation.
  bool interrupted_ = true;
};

void write_tag(std::string_view name, std::string_view value, std::string& out) {
  out += fmt::format("[{} \"", name);
  for (const char c : value) {
    if (c == '"' || c == '\\') out += '\\';
    out += c == '\n' || c == '\r' ? ' ' : c;
  }
  out += "\"]\n";
}

void write_tags(const PgnGame& game, std::string& out) {
  for (const PgnTag& tag : game.tags) write_tag(tag.name, tag.value, out);
  if (game.tags.empty()) write_tag("Result", game.result, out);
  if (game.start.is_chess960() && !game.tag("Variant")) write_tag("Variant", "Chess960", out);
  if (game.start != Position() && !game.tag("FEN")) {
    if (!game.tag("SetUp")) write_tag("SetUp", "1", out);
    write_tag("FEN", to_fen(game.start), out);
  }
}

}  // namespace

std::string write_pgn(const PgnGame& game) {
  std::string out;
  for (const std::string& text : game.preamble) out += "; " + on_one_line(text) + "\n";
  write_tags(game, out);
  out += '\n';
  MovetextWriter(game.tree, out).write(game.start, game.result);
  // PGN has no way to escape them, and it is often printed to a terminal.
  return without_controls(std::move(out));
}

}  // namespace rookery
