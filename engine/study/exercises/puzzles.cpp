#include "study/exercises/puzzles.hpp"

#include <algorithm>
#include <set>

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
  std::string key = to_lower(theme);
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

}  // namespace

void index_puzzles(Transaction& transaction, const std::vector<Puzzle>& puzzles) {
  std::map<std::string, std::vector<std::string>> rows_by_prefix;
  std::set<std::string_view> all_themes;
  for (const Puzzle& puzzle : puzzles) {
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

Task<std::optional<Assignment>> find_puzzle(LearnerContext& context, std::string_view id) {
  const std::string text = co_await context.get(key_of(KeySpace::Puzzles, {id}));
  if (const auto stored = record_in<Puzzle>(text)) co_return assignment_of(*stored);
  for (const Puzzle& puzzle : context.starter.puzzles) {
    if (puzzle.id == id) co_return assignment_of(puzzle);
  }
  co_return std::nullopt;
}

Task<std::optional<Assignment>> pick_puzzle(LearnerContext& context, const PuzzleQuery& query) {
  const int home = std::clamp(query.rating, query.least, query.most) / kBandWidth;
  std::vector<int> bands;
  for (int step = 0; step < 2 * kBands; ++step) {
    const int band = home + (step % 2 == 0 ? -step / 2 : step / 2 + 1);
    if (band >= query.least / kBandWidth && band <= query.most / kBandWidth) bands.push_back(band);
  }
  std::string nearest_known;
  for (std::size_t done = 0, count = 1; done < bands.size();
       done += std::exchange(count, kBandsARead)) {
    const Texts ids = co_await candidates_in(
        context, query, std::span(bands).subspan(done, std::min(count, bands.size() - done)));
    Texts cards;
    for (const std::string& id : ids)
      cards.push_back(context.key(KeySpace::Cards, puzzle_item(id)));
    co_await context.fetch(cards);
    for (std::size_t index = 0; index < ids.size(); ++index) {
      if (context.text(cards[index]).empty()) co_return co_await find_puzzle(context, ids[index]);
    }
    if (nearest_known.empty() && !ids.empty()) nearest_known = ids[0];
  }
  if (nearest_known.empty()) co_return std::nullopt;
  co_return co_await find_puzzle(context, nearest_known);
}

}  // namespace rookery
