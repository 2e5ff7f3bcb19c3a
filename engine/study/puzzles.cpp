#include "study/puzzles.hpp"

#include <algorithm>
#include <set>

#include "analysis/archive.hpp"

namespace rookery {
namespace {

constexpr int kBandWidth = 100;
constexpr int kBands = kHighestRating / kBandWidth + 1;
constexpr std::size_t kPuzzlesAPage = 64;
constexpr std::size_t kPagesSampled = 8;
constexpr std::size_t kMostCandidates = 128;

/// So that "Back rank mate" finds backRankMate.
std::string theme_key(std::string_view theme) {
  std::string key = to_lower(theme);
  std::erase_if(key, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return key;
}

std::string band_prefix(std::string_view theme, int band) {
  return key_of(Drawer::PuzzleIndex, {theme_key(theme), std::to_string(band)});
}

bool has_theme(const Puzzle& puzzle, const std::string& key) {
  const std::vector<std::string_view> themes = split_words(puzzle.themes);
  return key.empty() || std::any_of(themes.begin(), themes.end(), [&](std::string_view theme) {
           return equals_ignoring_case(theme, key);
         });
}

void keep_some(std::vector<std::string>& ids, Random& random) {
  shuffle(ids, random);
  ids.resize(std::min(ids.size(), kMostCandidates));
}

/// Pages are named by their digests, so those after a random one are a fair sample.
std::vector<std::string> imported_in(Sitting& sitting, const PuzzleWish& wish, int band) {
  const std::string prefix = band_prefix(wish.theme, band);
  const std::string pivot = prefix + key_for('x', std::to_string(Random(sitting.random).next()));
  std::vector<Note> pages = sitting.notes.between(pivot, end_of(prefix), kPagesSampled);
  for (const Note& page : sitting.notes.between(prefix, pivot, kPagesSampled)) {
    if (pages.size() < kPagesSampled) pages.push_back(page);
  }
  std::vector<std::string> ids;
  for (const Note& page : pages) {
    for (const std::string_view row : split(page.text, '\n')) {
      const std::size_t space = row.find(' ');
      const int rating = parse_integer<int>(row.substr(0, space)).value_or(-1);
      if (rating >= wish.least && rating <= wish.most) ids.emplace_back(row.substr(space + 1));
    }
  }
  return ids;
}

/// The learner's own come first.
std::vector<std::string> candidates_in(Sitting& sitting, const PuzzleWish& wish, int band) {
  Random random = sitting.random;
  std::vector<std::string> ids = imported_in(sitting, wish, band);
  keep_some(ids, random);
  std::vector<std::string> starters;
  const std::string theme = theme_key(wish.theme);
  for (const Puzzle& puzzle : sitting.library.puzzles()) {
    if (puzzle.rating / kBandWidth == band && puzzle.rating >= wish.least &&
        puzzle.rating <= wish.most && has_theme(puzzle, theme))
      starters.push_back(puzzle.id);
  }
  keep_some(starters, random);
  ids.insert(ids.end(), starters.begin(), starters.end());
  return ids;
}

}  // namespace

void index_puzzles(Notes& notes, const std::vector<Puzzle>& puzzles) {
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
    notes.put(key_of(Drawer::Themes, {theme}), std::string(theme));
  for (const auto& [prefix, rows] : rows_by_prefix) {
    for (auto first = rows.begin(); first != rows.end();) {
      const auto last = first + std::min(rows.end() - first, std::ptrdiff_t{kPuzzlesAPage});
      const std::string page = join({std::exchange(first, last), last}, "\n");
      notes.put(prefix + key_for('x', page) + '\t', page);
    }
  }
}

std::optional<Puzzle> find_puzzle(Sitting& sitting, std::string_view id) {
  if (auto stored = sitting.notes.get<Puzzle>(key_of(Drawer::Puzzles, {id}))) return stored;
  for (const Puzzle& puzzle : sitting.library.puzzles()) {
    if (puzzle.id == id) return puzzle;
  }
  return std::nullopt;
}

std::optional<Puzzle> pick_puzzle(Sitting& sitting, const PuzzleWish& wish) {
  const int home = std::clamp(wish.rating, wish.least, wish.most) / kBandWidth;
  std::string nearest_known;
  for (int step = 0; step < 2 * kBands; ++step) {
    const int band = home + (step % 2 == 0 ? -step / 2 : step / 2 + 1);
    if (band < wish.least / kBandWidth || band > wish.most / kBandWidth) continue;
    std::string fresh;
    for (const std::string& id : candidates_in(sitting, wish, band)) {
      const bool is_known =
          !sitting.notes.text(sitting.own(Drawer::Cards, puzzle_item(id))).empty();
      std::string& first = is_known ? nearest_known : fresh;
      if (first.empty()) first = id;
    }
    if (!fresh.empty()) return find_puzzle(sitting, fresh);
  }
  return nearest_known.empty() ? std::nullopt : find_puzzle(sitting, nearest_known);
}

}  // namespace rookery
