#include "insight/commentary/commentary.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "insight/attack_facts.hpp"
#include "insight/commentary/hedges.hpp"
#include "insight/commentary/mate_prover.hpp"
#include "insight/commentary/predicate.hpp"
#include "insight/commentary/scene.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace commentary {
namespace {

constexpr std::string_view kPrepositions =
    "of for behind near beside to on from by against with towards toward at";

/// Reads a commentary from left to right, and checks each claim as it ends.
class Checker {
 public:
  Checker(const Line& game, std::string_view text, std::span<const Move> later)
      : text_(text), scene_(game, later) {}

  std::vector<Claim> check() {
    for (const std::vector<Token>& sentence : sentences_in(text_)) {
      const std::size_t earlier = claims_.size();
      scene_.begin_sentence();
      is_line_announced_ = is_about_lines_end_ = false;
      // A question claims nothing, and "With the rook on c8, …" may only suppose it.
      is_hedged_ = sentence[0].is("with") || (text_.substr(sentence.back().end).starts_with('?') &&
                                              sentence.back().kind == Token::Word);
      Cursor cursor(sentence);
      while (!cursor.at_end()) {
        if (!read_mate(cursor) && !read_side(cursor) && !read_moves(cursor) &&
            !read_pieces(cursor) && !read_pronoun(cursor))
          pass_word(cursor);
      }
      if (claims_.size() == earlier && sentence.size() > 2) add(sentence[0], cursor, {});
    }
    return std::move(claims_);
  }

 private:
  /// Pieces, or the latest move.
  using Subject = std::vector<Mention>;

  /// The claim reaches from `first` to the cursor.
  void add(const Token& first, const Cursor& end, const Finding& found) {
    const Token& last = end.peek(-1);
    const Finding told = is_hedged_ || end.peek().is(kAfterthoughts) ? found.doubted() : found;
    claims_.push_back({std::string(text_.substr(first.begin, last.end - first.begin)), told.verdict,
                       told.fails() ? told.fact : "", first.begin});
  }

  void pass_word(Cursor& cursor) {
    const Token& word = cursor.next();
    // "After 12. Nf3" and "if Black plays Nf6" say just which position they mean.
    Cursor ahead = cursor;
    ahead.skip("white black you plays play");
    if (word.is("after if once") && read_variation(ahead)) {
      is_line_announced_ = true;
    } else if (word.is(kHedges)) {
      is_hedged_ = true;
    } else if (word.is(kCauses)) {
      is_about_lines_end_ = false;
    }
  }

  [[nodiscard]] Finding check_state(const Scene::Test& claim) const {
    return is_about_lines_end_ ? scene_.check(claim) : scene_.check_loosely(claim);
  }

  bool read_moves(Cursor& cursor);
  bool read_pieces(Cursor& cursor);
  bool read_side(Cursor& cursor);
  bool read_check(Cursor& cursor, std::optional<Color> side);
  bool read_pronoun(Cursor& cursor);
  bool read_mate(Cursor& cursor);
  bool read_predicates(Cursor& cursor, const Token& first, const Subject& subject,
                       bool is_guessed = false);
  [[nodiscard]] Finding holds_of_move(const Predicate& predicate) const;

  std::string_view text_;
  Scene scene_;
  MateProver prover_;
  std::vector<Claim> claims_;
  bool is_hedged_ = false;
  /// Whether the next line follows a word such as "after".
  bool is_line_announced_ = false;
  bool is_about_lines_end_ = false;
  /// What "it" stands for.
  std::optional<Subject> latest_;
};

bool Checker::read_moves(Cursor& cursor) {
  const Token& first = cursor.peek();
  Cursor ahead = cursor;
  const std::optional<Variation> variation = read_variation(ahead);
  if (!variation) return false;
  const auto labelled =
      variation->moves.size() == 1 ? piece_labelled(first, scene_.position()) : std::nullopt;
  const bool may_be_threat = cursor.follows(kThreats) || is_hedged_;
  const bool is_route = cursor.peek(-1).is(", and then") && scene_.is_in_variation();
  const bool is_ruled_out = cursor.peek(-2).is("cannot not");
  cursor = ahead;
  if (labelled) {
    if (!read_predicates(cursor, first, {*labelled})) add(first, cursor, {Truth::True});
    return true;
  }
  Finding found = scene_.play(*variation, may_be_threat);
  Cursor sequel = cursor;
  sequel.take(",");
  is_about_lines_end_ = std::exchange(is_line_announced_, false) || sequel.take("and then");
  ahead.skip("is would be");
  const bool is_denied = ahead.take("not");
  if (const bool is_illegal = ahead.take("illegal"); is_illegal || ahead.take("legal")) {
    if (found.holds()) found.fact = variation->moves[0] + " is legal.";
    add(first, ahead, is_illegal == is_denied ? found : found.denied());
    cursor = ahead;
    return true;
  }
  // The next step of a plan leaves out the moves between.
  const bool may_skip_moves = is_denied || (is_route && variation->moves.size() == 1 &&
                                            !variation->side && scene_.is_lost());
  const bool was_hedged =
      std::exchange(is_hedged_, is_hedged_ && (variation->moves.size() == 1 || !variation->number));
  add(first, cursor, is_ruled_out ? Finding() : may_skip_moves ? found.doubted() : found);
  if (!scene_.is_lost()) claims_.back().line = scene_.variation();
  is_hedged_ = was_hedged;
  if (!scene_.is_lost())
    read_predicates(cursor, first, {}, variation->moves.size() > 1 && cursor.peek().is(","));
  return true;
}

bool Checker::read_pieces(Cursor& cursor) {
  const Cursor start = cursor;
  Subject subject = read_mention(cursor);
  if (subject.empty()) return false;
  if (Cursor ahead = cursor; ahead.take("and")) {
    const Subject partner = read_mention(ahead);
    Cursor verb = ahead;
    const auto predicate = partner.empty() ? std::nullopt : read_predicate(verb, scene_.position());
    if (predicate && predicate->is_plural) {
      subject.insert(subject.end(), partner.begin(), partner.end());
      cursor = ahead;
    }
  }
  const Mention& head = subject[0];
  const bool is_asserted = start.peek(-1).is("has have is are there");
  const bool may_be_wish = !head.in(scene_.position()) &&
                           ((head.is_indefinite && !is_asserted) || start.follows(kPlacings));
  // In "the pawn in front of the king is pinned", the verb is not the king's.
  const bool may_belong_elsewhere =
      start.peek(-1).is(kPrepositions) && !cursor.peek().is(", which");
  if (!head.is_denied &&
      read_predicates(cursor, start.peek(), subject, may_be_wish || may_belong_elsewhere))
    return true;
  if (!head.role || !head.names_square()) return true;
  Finding result{Truth::True};
  for (const Mention& piece : subject) {
    const auto is_there = [&](const Position& position) {
      return piece.is_denied ? piece.exists(position).denied() : piece.exists(position);
    };
    // A piece keeps the name of its square after it has moved or been taken.
    const Finding found =
        is_asserted || piece.is_stated ? check_state(is_there) : scene_.check_loosely(is_there);
    if (result.holds()) result = found;
  }
  add(start.peek(), cursor, may_be_wish ? result.doubted() : result);
  return true;
}

/// "White is in check", "Black to move", or "White has a knight on f3".
bool Checker::read_side(Cursor& cursor) {
  const Token& first = cursor.peek();
  const std::optional<Color> side = color_named(first);
  Cursor ahead = cursor;
  ahead.next();
  if (!side) return first.is("you") && read_check(cursor, side);
  if (Cursor turn = ahead;
      (turn.take("is"), turn.take("to") && turn.take("move play")) || turn.take("turn")) {
    const Position& position = scene_.position();
    add(first, turn,
        Finding::of(position.turn() == side,
                    fmt::format("It is {}'s move.", title_of(position.turn()))));
    cursor = turn;
    return true;
  }
  if (Cursor owned = ahead; owned.take("has")) {
    Subject pieces = read_mention(owned);
    if (pieces.size() != 1 || !pieces[0].role || !pieces[0].names_square() || pieces[0].is_denied)
      return false;
    pieces[0].color = side;
    add(first, owned,
        check_state([&](const Position& position) { return pieces[0].exists(position); }));
    cursor = owned;
    read_predicates(cursor, first, pieces, true);
    return true;
  }
  return read_check(cursor, side);
}

/// "White is in check", or "you are checkmated".
bool Checker::read_check(Cursor& cursor, std::optional<Color> side) {
  Cursor ahead = cursor;
  const Token& first = ahead.next();
  const std::optional<Predicate> predicate = read_predicate(ahead, scene_.position());
  if (!predicate || predicate->is_active ||
      (predicate->relation != Relation::IsInCheck && predicate->relation != Relation::IsCheckmated))
    return false;
  add(first, ahead, scene_.check([&](const Position& position) {
    return predicate->of({King, side}, position);
  }));
  cursor = ahead;
  return true;
}

bool Checker::read_pronoun(Cursor& cursor) {
  const Token& first = cursor.peek();
  Cursor ahead = cursor;
  if (!ahead.take("it this that position")) return false;
  Cursor verb = ahead;
  const std::optional<Predicate> predicate = read_predicate(verb, scene_.position());
  if (predicate && predicate->relation == Relation::IsCheckmated) {
    const Finding found = check_state([&](const Position& position) {
      return Statement{
          Relation::IsCheckmated, {King, position.turn()}, {}, {}, predicate->is_denied}
          .in(position);
    });
    add(first, verb, found);
    cursor = verb;
    return true;
  }
  if (!latest_ || !read_predicates(ahead, first, Subject(*latest_), true)) return false;
  cursor = ahead;
  return true;
}

/// "mate in two", or "threatens mate".
bool Checker::read_mate(Cursor& cursor) {
  const Token& first = cursor.peek();
  if (!first.is("mate checkmate mates")) return false;
  const bool is_threat = cursor.follows("threatens threatening threat");
  Cursor ahead = cursor;
  ahead.next();
  std::optional<int> moves;
  if (ahead.take("in")) {
    const std::string& count = ahead.next().text;
    const auto word = index_among(count, "one two three four five six seven eight");
    moves = word ? std::optional(int(*word) + 1) : parse_integer<int>(count);
  }
  if (moves ? *moves < 1 : !cursor.peek(-1).is("threatens threatening")) return false;

  int back = -1;
  bool is_denied = false;
  for (; cursor.peek(back).is(
           "has have a forced can force deliver is now no not threatens threatening");
       --back)
    is_denied = is_denied || cursor.peek(back).is("no not");
  const std::optional<Color> named = color_named(cursor.peek(back));
  const Position& position = scene_.position();
  Finding found{Truth::False};
  for (const Color side : {position.turn(), ~position.turn()}) {
    if (named.value_or(side) != side || found.holds()) continue;
    const bool passes = is_threat && position.turn() != side && !position.in_check();
    const Finding tried =
        prover_.mates(passes ? position.after({}) : position, side, moves.value_or(2));
    const bool is_mover = scene_.is_in_variation() && side != position.turn();
    if (!tried.fails() || (found.fails() && (found.fact.empty() || is_mover))) found = tried;
  }
  if (is_denied) found = found.denied();
  add(cursor.peek(named ? back : back + 1), ahead, scene_.is_lost() ? found.doubted() : found);
  cursor = ahead;
  return true;
}

/// All that is said of one subject, as in "…, which attacks the queen and is not defended".
bool Checker::read_predicates(Cursor& cursor, const Token& first, const Subject& subject,
                              bool is_guessed) {
  const bool is_about_move = subject.empty();
  if (is_about_move || subject[0].role) latest_ = subject;
  bool has_read = false;
  Subject object;
  for (Cursor ahead = cursor;; cursor = ahead) {
    ahead.take(", :");
    const bool is_joined = ahead.take("and but while");
    if (!has_read && is_joined) break;
    if (has_read && ahead.peek().is("which") && !object.empty())
      return read_predicates(cursor, ahead.peek(), object), true;
    if (!has_read) ahead.take("which that");
    const Token& verb = ahead.peek();
    const Position& position = is_about_move ? scene_.path().back() : scene_.position();
    const std::optional<Predicate> predicate = read_predicate(ahead, position);
    if (!predicate || (is_about_move && (!predicate->is_active || !scene_.last_move()))) break;
    Finding result = is_about_move ? holds_of_move(*predicate) : Finding{Truth::True};
    for (const Mention& piece : subject) {
      // A square does nothing, so this is a pawn or its move.
      const bool may_be_move = !piece.role && predicate->is_active;
      // "The knight on f6 no longer guards d5" is said of one that has just left f6.
      const bool has_left = predicate->is_denied && scene_.is_in_variation() &&
                            !piece.in(position) && piece.in(scene_.path().front());
      const Finding found =
          check_state([&](const Position& seen) { return predicate->of(piece, seen); });
      if (result.holds()) result = may_be_move || has_left ? found.doubted() : found;
    }
    // "The rook mates on d8" tells of a move to come.
    const bool is_move_to_come =
        predicate->relation == Relation::IsCheckmated && ahead.peek().is("on");
    const bool may_be_objects = has_read && !is_joined && !predicate->is_active;
    add(has_read ? verb : first, ahead,
        is_guessed || may_be_objects || is_move_to_come ? result.doubted() : result);
    has_read = true;
    object = predicate->others.size() == 1 && predicate->others[0].names_square()
                 ? predicate->others
                 : Subject();
  }
  return has_read;
}

/// A move also does what the pieces do that it uncovers, and castling what its rook does.
Finding Checker::holds_of_move(const Predicate& predicate) const {
  const std::vector<Position>& path = scene_.path();
  const Position& position = path.back();
  const Position& before = path[path.size() - 2];
  const Square landing = scene_.last_move().landing();
  const Color mover = before.turn();
  Mention doers{position.at(landing).role(), mover, SquareSet::of(landing)};
  Finding found = predicate.of(doers, position);
  found.fact = fmt::format("After {}: {}", to_san(before, scene_.last_move()), found.fact);
  if (!found.fails() || predicate.is_denied) return found;
  doers = {.squares = SquareSet::of(landing)};
  for (const Square square : position.officers(mover)) {
    if (!before.at(square) || (reach(position, square) - reach(before, square)))
      doers.squares |= SquareSet::of(square);
  }
  return predicate.of(doers, position).holds() ? Finding{Truth::True} : found;
}

}  // namespace
}  // namespace commentary

std::vector<Claim> check_commentary(const Line& game, std::string_view text,
                                    std::span<const Move> later) {
  return commentary::Checker(game, text, later).check();
}

}  // namespace rookery
