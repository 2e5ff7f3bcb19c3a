#include "study/exercises/puzzles.hpp"

#include <algorithm>
#include <set>

#include "study/exercises/concepts.hpp"
#include "study/exercises/finding.hpp"

namespace rookery {
namespace {

constexpr int kBandWidth = 100;
constexpr int kBands = kHighestRating / kBandWidth + 1;
constexpr std::size_t kPuzzlesAPage = 64;
constexpr std::size_t kPagesSampled = 8;
constexpr std::size_t kMostCandidates = 128;
/// How many bands are read at once, if the nearest has no new puzzle.
constexpr std::size_t kBandsARead = 6;

/// So that "Back rank mate" finds backRankMate.
std::string theme_key(std::string_view theme) {
  std::string key = to_lower(theme_named(theme));
  std::erase_if(key, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return key;
}

std::string band_prefix(std::string_view theme, int band) {
  return key_of(KeySpace::PuzzleIndex, {theme_key(theme), std::to_string(band)});
}

bool has_theme(const Puzzle& puzzle, const std::string& key) {
  const std::vector<std::string_view> themes = split_words(puzzle.themes);
  return key.empty() || std::any_of(themes.begin(), themes.end(), [&](std::string_view theme) {
           return equals_ignoring_case(theme, key);
         });
}

void add_sample(Texts& sample, Texts ids, Random& random) {
  shuffle(ids, random);
  ids.resize(std::min(ids.size(), kMostCandidates));
  sample.insert(sample.end(), ids.begin(), ids.end());
}

Texts imported_in(const std::vector<StoreEntry>& pages, const PuzzleQuery& query) {
  Texts ids;
  for (const StoreEntry& page : std::span(pages).first(std::min(pages.size(), kPagesSampled))) {
    for (const std::string_view row : split(page.value, '\n')) {
      const std::size_t space = row.find(' ');
      const int rating = parse_integer<int>(row.substr(0, space)).value_or(-1);
      if (rating >= query.least && rating <= query.most) ids.emplace_back(row.substr(space + 1));
    }
  }
  return ids;
}

Texts starters_in(const std::vector<Puzzle>& puzzles, const PuzzleQuery& query, int band) {
  Texts ids;
  const std::string theme = theme_key(query.theme);
  for (const Puzzle& puzzle : puzzles) {
    if (puzzle.rating / kBandWidth == band && puzzle.rating >= query.least &&
        puzzle.rating <= query.most && has_theme(puzzle, theme))
      ids.push_back(puzzle.id);
  }
  return ids;
}

/// The ids of some puzzles from each band in turn, the imported ones first. The pages of the index
/// are named by their digests, so those after a random digest are a fair sample.
Task<Texts> candidates_in(LearnerContext& context, const PuzzleQuery& query,
                          std::span<const int> bands) {
  const std::string pivot = key_digest('x', std::to_string(context.random.next()));
  std::vector<KeyRange> ranges;
  for (const int band : bands) {
    const KeyRange whole = KeyRange::under(band_prefix(query.theme, band));
    ranges.push_back({whole.from + pivot, whole.to, kPagesSampled});
    ranges.push_back({whole.from, whole.from + pivot, kPagesSampled});
  }
  Store::Pages found = co_await context.read(std::move(ranges));
  Texts ids;
  for (std::size_t index = 0; index < bands.size(); ++index) {
    std::vector<StoreEntry>& pages = found[2 * index];
    pages.insert(pages.end(), found[2 * index + 1].begin(), found[2 * index + 1].end());
    add_sample(ids, imported_in(pages, query), context.random);
    add_sample(ids, starters_in(context.starter.puzzles, query, bands[index]), context.random);
  }
  co_return ids;
}

/// The index keeps a puzzle under its former rating too, so it may not be in these bands.
Task<std::optional<Assignment>> listed_puzzle(LearnerContext& context, const std::string& id,
                                              const PuzzleQuery& query,
                                              std::span<const int> bands) {
  auto puzzle = co_await find_stored(context, puzzle_item(id));
  if (!puzzle || !puzzle->is_rated()) co_return puzzle;
  const bool fits = puzzle->rating >= query.least && puzzle->rating <= query.most &&
                    std::count(bands.begin(), bands.end(), puzzle->rating / kBandWidth) > 0;
  co_return fits ? puzzle : std::nullopt;
}

}  // namespace

void index_puzzles(Transaction& transaction, const std::vector<Puzzle>& puzzles) {
  std::map<std::string, std::vector<std::string>> rows_by_prefix;
  std::set<std::string_view> all_themes;
  for (const Puzzle& puzzle : puzzles) {
    // One without moves may turn out to be an ending, so only its set has it.
    if (puzzle.moves.empty()) continue;
    std::vector<std::string_view> themes = split_words(puzzle.themes);
    all_themes.insert(themes.begin(), themes.end());
    themes.emplace_back();
    for (const std::string_view theme : themes) {
      rows_by_prefix[band_prefix(theme, puzzle.rating / kBandWidth)].push_back(
          std::to_string(puzzle.rating) + " " + puzzle.id);
    }
  }
  for (const std::string_view theme : all_themes)
    transaction.put(key_of(KeySpace::Themes, {theme}), std::string(theme));
  for (const auto& [prefix, rows] : rows_by_prefix) {
    for (auto first = rows.begin(); first != rows.end();) {
      const auto last = first + std::min(rows.end() - first, std::ptrdiff_t{kPuzzlesAPage});
      const std::string page = join({std::exchange(first, last), last}, "\n");
      transaction.put(prefix + key_digest('x', page) + '\t', page);
    }
  }
}

Task<std::optional<Assignment>> pick_puzzle(LearnerContext& context, const PuzzleQuery& query) {
  const int home = std::clamp(query.rating, query.least, query.most) / kBandWidth;
  std::vector<int> bands;
  for (int step = 0; step < 2 * kBands; ++step) {
    const int band = home + (step % 2 == 0 ? -step / 2 : step / 2 + 1);
    if (band >= query.least / kBandWidth && band <= query.most / kBandWidth) bands.push_back(band);
  }
  // In case that none is new: the nearest of those that were set longest ago.
  std::optional<Assignment> fallback;
  std::size_t fallbacks_recency = 0;
  for (std::size_t done = 0, count = 1; done < bands.size();
       done += std::exchange(count, kBandsARead)) {
    const auto some = std::span(bands).subspan(done, std::min(count, bands.size() - done));
    const Texts ids = co_await candidates_in(context, query, some);
    Texts cards;
    for (const std::string& id : ids)
      cards.push_back(context.key(KeySpace::Cards, puzzle_item(id)));
    co_await context.fetch(cards);
    for (std::size_t index = 0; index < ids.size(); ++index) {
      const std::size_t recency = recency_among(query.avoided, puzzle_item(ids[index]));
      const bool is_new = recency == 0 && context.text(cards[index]).empty();
      if (!is_new && fallback && recency >= fallbacks_recency) continue;
      auto puzzle = co_await listed_puzzle(context, ids[index], query, some);
      if (!puzzle) continue;
      if (is_new) co_return puzzle;
      fallback = std::move(puzzle);
      fallbacks_recency = recency;
    }
  }
  co_return fallback;
}

}  // namespace rookery
