#include "library/games/game_search.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/calendar.hpp"
#include "base/folding.hpp"
#include "base/text.hpp"
#include "review/player_report.hpp"

namespace rookery {
namespace {

bool has_result(const GameDetails& details, Color side, OwnResult wanted) {
  Results results;
  results.add(details.result, side);
  return std::array{results.wins, results.draws, results.losses}[std::size_t(wanted)] > 0;
}

bool fits_user(const LibraryFilter& filter, const GameDetails& details, std::optional<Color> side) {
  if (!side) return !filter.own && !filter.color && !filter.result;
  return filter.color.value_or(*side) == side &&
         (!filter.result || has_result(details, *side, *filter.result));
}

/// A year or a month stands for all of its days.
bool fits_dates(const LibraryFilter& filter, std::string_view date) {
  const auto may_precede = [](std::string_view a, std::string_view b) {
    return a.substr(0, b.size()) <= b.substr(0, a.size());
  };
  if (date.empty()) return filter.since.empty() && filter.until.empty();
  return may_precede(filter.since, date) && may_precede(date, filter.until);
}

bool fits_tags(const LibraryFilter& filter, const GameEntry& game) {
  const GameDetails& details = game.details;
  return (!filter.speed || details.speed == filter.speed) && fits_dates(filter, details.date) &&
         (filter.study.empty() || equals_ignoring_case(details.study, filter.study)) &&
         (filter.opening.empty() || has_words(game.opening_words(), filter.opening)) &&
         has_words(game.words, filter.text);
}

/// Nearly all of a search's time would go into waiting for memory, so it asks ahead: first for an
/// entry, and later for what that points to.
void prefetch(std::span<const SharedEntry> coming) {
  constexpr std::size_t kLead = 6;
  if (coming.size() <= 2 * kLead) return;
  const GameEntry& far = *coming[2 * kLead];
  const GameEntry& near = *coming[kLead];
  for (const void* part : std::initializer_list<const void*>{
           &far.details.result, &far.details.speed, &far.side, &far.review, &far.words,
           &far.short_keys, near.words.data(), near.short_keys.data(), near.moves.data()})
    __builtin_prefetch(part);
}

/// `plain_date` leaves out a part that is impossible, and allows 31 days in any month.
bool is_in_calendar(std::string_view date, std::string_view given) {
  const std::vector<std::string_view> parts = split(date, '-');
  const auto is_separator = [](char c) { return c == '-' || c == '.' || c == '/'; };
  given = given.substr(0, given.find('T'));
  if (date.empty() || std::count_if(given.begin(), given.end(), is_separator) >= std::ssize(parts))
    return false;
  const auto part = [&](std::size_t index) { return parse_integer<int>(parts[index]).value_or(0); };
  return parts.size() < 3 || date_of(day_from(part(0), part(1), part(2))) == date;
}

Result<> read_day(std::string& text, std::string_view name) {
  if (text.empty()) return {};
  const std::string given = std::exchange(text, plain_date(text));
  if (is_in_calendar(text, given)) return {};
  return bad_request(
      fmt::format("{} is a date such as 2024-03-29, not \"{}\".", name, excerpt(given)));
}

}  // namespace

Result<std::vector<FoundGame>> search_games(const Collection& games, LibraryFilter filter) {
  const Result<> dates =
      read_day(filter.since, "since").and_then([&] { return read_day(filter.until, "until"); });
  if (!dates) return fail(dates.error());
  for (std::string* words : {&filter.text, &filter.opening})
    *words = search_words(on_one_line(*words));
  std::vector<FoundGame> found;
  found.reserve(games.games().size());
  for (const std::vector<SharedEntry>& all = games.games(); const SharedEntry& game : all) {
    prefetch(std::span(&game, all.data() + all.size()));
    const std::optional<Color> side = games.side_in(*game);
    if (!fits_user(filter, game->details, side) || !fits_tags(filter, *game)) continue;
    if (const auto plies = filter.position ? game->plies_to(*filter.position) : 0)
      found.push_back({&game, side, *plies});
  }
  if (!filter.study.empty()) {
    std::sort(found.begin(), found.end(),
              [](const FoundGame& a, const FoundGame& b) { return a->number < b->number; });
  }
  return found;
}

}  // namespace rookery
