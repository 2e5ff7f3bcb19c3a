#include "insight/commentary/predicate.hpp"

#include "base/text.hpp"

namespace rookery::commentary {
namespace {

constexpr std::string_view kFillers =
    "is are has does do being remains gives give delivers giving delivering with comes now also "
    "already "
    "still currently directly simply completely totally absolutely both simultaneously immediately "
    "well firmly solidly a an in under en";

struct Verb {
  std::string_view words;
  Relation relation;
  enum Form : std::uint8_t { Active, Loose, Passive, Lacking } form;
};

constexpr auto kVerbs = std::to_array<Verb>({
    {"attacks attack attacking hits hitting forks fork forking", Relation::Attacks, Verb::Active},
    {"eyes eyeing targets targeting pressures pressuring threatens threatening", Relation::Attacks,
     Verb::Loose},
    {"defends defend defending protects protect protecting guards guard guarding",
     Relation::Defends, Verb::Active},
    {"supports supporting", Relation::Defends, Verb::Loose},
    {"controls control controlling covers covering", Relation::Covers, Verb::Active},
    {"pins pin pinning", Relation::Pins, Verb::Active},
    {"attacked", Relation::Attacks, Verb::Passive},
    {"defended protected guarded defender defenders", Relation::Defends, Verb::Passive},
    {"undefended unprotected unguarded", Relation::Defends, Verb::Lacking},
    {"pinned", Relation::Pins, Verb::Passive},
    {"hanging hangs prise", Relation::Hangs, Verb::Passive},
    {"checked", Relation::IsInCheck, Verb::Passive},
    {"checkmated mated", Relation::IsCheckmated, Verb::Passive},
    {"check checks checking", Relation::IsInCheck, Verb::Active},
    {"mate checkmate mates checkmates", Relation::IsCheckmated, Verb::Active},
    {"empty vacant unoccupied", Relation::IsEmpty, Verb::Passive},
    {"passed", Relation::IsPassed, Verb::Passive},
    {"isolated", Relation::IsIsolated, Verb::Passive},
});

const Verb* verb_for(const Token& token) {
  for (const Verb& verb : kVerbs) {
    if (token.is(verb.words)) return &verb;
  }
  return nullptr;
}

std::vector<Mention> read_object(Cursor& cursor, const Position& position) {
  Cursor ahead = cursor;
  ahead.take("the");
  const std::optional<Mention> labelled = piece_labelled(ahead.next(), position);
  if (!labelled) return read_mention(cursor);
  cursor = ahead;
  return {*labelled};
}

/// "the queen, the rook and f7", but not the subject of the next clause.
std::vector<Mention> read_objects(Cursor& cursor, const Position& position) {
  std::vector<Mention> objects = read_object(cursor, position);
  for (Cursor ahead = cursor; !objects.empty() && ahead.take(", and");) {
    const bool is_last = ahead.peek(-1).is("and") || ahead.take("and");
    ahead.take("by");
    const std::vector<Mention> more = read_object(ahead, position);
    const Token& following = ahead.peek();
    const bool ends_there =
        following.kind != Token::Word ||
        following.is("and but so while at with from which simultaneously too as after");
    if (more.empty() || !ends_there || (!is_last && !following.is(", and"))) break;
    objects.insert(objects.end(), more.begin(), more.end());
    cursor = ahead;
    if (is_last) break;
  }
  return objects;
}

/// "to the queen" and "by the bishop", in either order.
void read_complements(Cursor& cursor, const Position& position, Predicate& predicate) {
  for (Cursor ahead = cursor;; cursor = ahead) {
    ahead.skip("only solely");
    const auto count = index_among(ahead.peek().text,
                                   ahead.peek(1).is("times") ? "one two three four" : "once twice");
    if (count && !predicate.is_active && !predicate.is_denied &&
        predicate.relation <= Relation::Defends) {
      predicate.times = int(*count) + 1;
      ahead.next();
      ahead.take("times");
      continue;
    }
    if (predicate.relation == Relation::Pins && ahead.take("to against")) {
      const std::vector<Mention> shielded = read_object(ahead, position);
      if (shielded.empty()) return;
      predicate.shielded = shielded[0];
    } else if (!predicate.is_active && ahead.take("by from")) {
      ahead.take("only");
      predicate.others = read_objects(ahead, position);
      if (predicate.others.empty()) return;
    } else {
      return;
    }
  }
}

}  // namespace

Finding Predicate::of(const Mention& subject, const Position& position) const {
  if (others.empty())
    return Statement{relation, subject, {}, shielded, is_denied, times}.in(position);
  Finding result{Truth::True};
  for (const Mention& other : others) {
    const Statement said{
        relation, is_active ? other : subject, is_active ? subject : other, shielded, is_denied,
        times};
    Finding found = said.in(position);
    if (found.fails()) return is_loose ? found.doubted() : found;
    if (!found.holds()) result = found;
  }
  return result;
}

std::optional<Predicate> read_predicate(Cursor& cursor, const Position& position) {
  Cursor ahead = cursor;
  bool is_denied = false;
  bool is_plural = false;
  for (; ahead.peek().is(kFillers) || ahead.peek().is("not no longer"); ahead.next()) {
    is_denied = is_denied || ahead.peek().is("not no");
    is_plural = is_plural || ahead.peek().is("are both");
  }
  const bool is_state = ahead.peek(-1).is("in under");
  const bool is_noun = ahead.peek(-1).is("a an with");
  const Verb* verb = verb_for(ahead.next());
  if (verb == nullptr) return std::nullopt;
  Predicate predicate{
      .relation = verb->relation,
      .is_active = verb->form <= Verb::Loose && !is_state,
      .is_denied = is_denied != (verb->form == Verb::Lacking),
      .is_loose = verb->form == Verb::Loose,
      .is_plural = is_plural || ahead.peek(-1).is("attack defend protect guard control")};
  // "White has a passed pawn" is about a pawn that comes after it.
  if (!predicate.is_active &&
      ahead.peek().is("pawn pawns knight bishop rook queen piece square file"))
    return std::nullopt;
  const bool is_about_king =
      verb->relation == Relation::IsInCheck || verb->relation == Relation::IsCheckmated;
  // "mate in 2" and "a mate threat" are other claims.
  if (is_about_king ? ahead.peek().is("in threat threats next")
                    : is_noun && verb->form != Verb::Passive)
    return std::nullopt;
  if (is_state && verb->relation == Relation::Covers) return std::nullopt;
  if (predicate.is_active) {
    predicate.others = read_objects(ahead, position);
    if (is_about_king) predicate.others = {{King}};
    if (predicate.others.empty()) return std::nullopt;
  }
  read_complements(ahead, position, predicate);
  cursor = ahead;
  return predicate;
}

}  // namespace rookery::commentary
