#include "study/exercises/finding.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "notation/move_writer.hpp"
#include "study/repertoire/keys.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostRemembered = 200;

struct SetToday {
  Day day = 0;
  Texts items;

  ROOKERY_FIELDS(day, items)
};

/// Where the assignment is stored, unless it is the starter material's.
std::string key_of_assignment(const LearnerContext& context, std::string_view id) {
  if (id.starts_with(kDrillPrefix)) {
    return context.key(KeySpace::Repertoire, id.substr(kDrillPrefix.size())) +
           make_key({name_of(turn_in(id))});
  }
  const std::string_view puzzle = puzzle_id_in(id);
  return puzzle == id ? context.key(KeySpace::Lessons, id) : key_of(KeySpace::Puzzles, {puzzle});
}

/// `text` is what that key holds.
std::optional<Assignment> assignment_in(const LearnerContext& context, std::string_view id,
                                        const std::string& text) {
  if (text.empty()) return context.starter.find(id);
  if (puzzle_id_in(id) == id) return record_in<Assignment>(text);
  return assignment_of(record_in<Puzzle>(text).value_or(Puzzle()));
}

/// `text` is the record of the learner's move.
std::string title_of_drill(const std::string& text) {
  const BookMove move = record_in<BookMove>(text).value_or(BookMove());
  const Line line = read_line(move.fen, move.moves).value_or(Line());
  const std::string name = move.chapters.size() == 1
                               ? move.chapters[0]
                               : "Your repertoire as " + std::string(title_of(move.side));
  if (line.moves().size() < 2) return name + ", the first move";
  return fmt::format("{}, after {}", name,
                     line_to_text(line.start(), std::span(line.moves()).first(1)));
}

}  // namespace

Task<std::optional<Assignment>> find_stored(LearnerContext& context, std::string id) {
  for (const std::string& item : Texts{id, puzzle_item(id)}) {
    const std::string text = co_await context.get(key_of_assignment(context, item));
    // An imported puzzle takes the place of a starter one with its id.
    if (!text.empty()) co_return assignment_in(context, item, text);
  }
  co_return context.starter.find(id);
}

Task<Texts> ids_in_sets(LearnerContext& context, std::optional<std::string> source) {
  const KeyRange range = source ? range_of(KeySpace::Sets, {*source}) : range_of(KeySpace::Sets);
  std::vector<StoreEntry> entries = co_await context.call.host.store.scan(range);
  Texts ids;
  ids.reserve(entries.size());
  for (StoreEntry& entry : entries) ids.push_back(std::move(entry.value));
  co_return ids;
}

Task<std::vector<Card>> cards_by_due(LearnerContext& context) {
  co_return co_await context.summarize({context.range(KeySpace::Cards)}, [](const auto& pages) {
    std::vector<Card> cards = records_in<Card>(pages[0]);
    std::stable_sort(cards.begin(), cards.end(), [](const Card& one, const Card& other) {
      return std::pair(one.due, one.changed_at) < std::pair(other.due, other.changed_at);
    });
    return cards;
  });
}

Task<Reviews> reviews_of(LearnerContext& context, std::size_t titled) {
  const std::vector<Card> cards = co_await cards_by_due(context);
  std::vector<KeyRange> ranges;
  for (const Card& card : cards) {
    if (card.due > context.today() && ranges.size() >= titled) break;
    ranges.push_back(KeyRange::under(key_of_assignment(context, card.item), 1));
  }
  const Store::Pages found = co_await context.read(std::move(ranges));
  Reviews reviews;
  for (std::size_t index = 0; index < found.size(); ++index) {
    const Card& card = cards[index];
    const std::string text = found[index].empty() ? "" : found[index][0].value;
    if (card.item.starts_with(kDrillPrefix)) {
      if (text.empty()) continue;
      reviews.titles.push_back(title_of_drill(text));
    } else {
      const auto assignment = assignment_in(context, card.item, text);
      if (!assignment) continue;
      reviews.titles.push_back(
          assignment->step == 0 ? assignment->title
                                : fmt::format("{}, step {}", assignment->title, assignment->step));
    }
    reviews.cards.push_back(card);
  }
  reviews.cards.insert(reviews.cards.end(), cards.begin() + long(found.size()), cards.end());
  co_return reviews;
}

Task<Texts> items_set_today(LearnerContext& context) {
  const auto set = record_in<SetToday>(co_await context.get(context.key(KeySpace::SetToday)));
  co_return set && set->day == context.today() ? set->items : Texts();
}

Task<> note_as_set(LearnerContext& context, const std::string& id) {
  SetToday set{context.today(), co_await items_set_today(context)};
  std::erase(set.items, id);
  if (set.items.size() == kMostRemembered) set.items.erase(set.items.begin());
  set.items.push_back(id);
  context.put(context.key(KeySpace::SetToday), json_text(set));
}

std::size_t recency_among(const Texts& set, std::string_view id) {
  return std::size_t(set.rend() - std::find(set.rbegin(), set.rend(), id));
}

void put_least_recent_first(Texts& ids, const Texts& set) {
  Texts later;
  for (const std::string& id : set) {
    if (std::erase(ids, id) > 0) later.push_back(id);
  }
  ids.insert(ids.end(), later.begin(), later.end());
}

}  // namespace rookery
