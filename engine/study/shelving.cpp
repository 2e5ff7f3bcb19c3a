#include "study/shelving.hpp"

#include "study/merging.hpp"
#include "study/puzzles.hpp"

namespace rookery {
namespace {

/// The key of a source's counts, or the prefix of its positions.
std::string coverage_key(Drawer drawer, const Coverage& origin) {
  return key_of(drawer, {name_of(origin.kind), to_lower(origin.learner), origin.source});
}

class Shelver {
 public:
  Shelver(Notes& notes, int most_puzzles, bool is_export)
      : notes_(notes), room_for_puzzles_(most_puzzles), is_export_(is_export) {
    const std::string counts = key_of(Drawer::Coverage, {name_of(Material::Puzzles)});
    for (const Coverage& source : notes.all<Coverage>(counts)) room_for_puzzles_ -= source.records;
  }

  void add(const Entry& entry) {
    const std::string& present = notes_.text(entry.note.key);
    if (present.empty()) return add_new(entry);
    if (entry.puzzle && present != entry.note.text) {
      if (const auto renamed = beside_namesake(*entry.puzzle, present)) return add(*renamed);
    }
    std::string kept = present == entry.note.text ? present : note_to_keep(entry, present);
    const bool changes = kept != present;
    ++(changes && !entry.origin ? stored_.added : stored_.known);
    if (changes) put(entry.note.key, std::move(kept));
  }

  Stored finish() {
    index_puzzles(notes_, new_puzzles_);
    for (const auto& [key, coverage] : coverage_) notes_.put(key, record_text(coverage));
    return stored_;
  }

 private:
  [[nodiscard]] std::string note_to_keep(const Entry& entry, const std::string& present) const {
    const auto& [key, text] = entry.note;
    if (!entry.origin || (is_export_ && entry.rank != nullptr))
      return merged_note(key, present, text);
    return entry.rank != nullptr && entry.rank(text) > entry.rank(present) ? text : present;
  }

  void put(const std::string& key, std::string text) {
    notes_.put(key, std::move(text));
    note_merge(notes_, key);
  }

  void add_new(const Entry& entry) {
    if (entry.puzzle && room_for_puzzles_-- <= 0) return void(++stored_.refused);
    ++stored_.added;
    put(entry.note.key, entry.note.text);
    for (const auto& [key, text] : entry.derived) notes_.put(key, text);
    if (entry.puzzle) new_puzzles_.push_back(*entry.puzzle);
    if (!entry.origin) return;
    const std::string key = coverage_key(Drawer::Coverage, *entry.origin);
    const auto [counts, is_first] = coverage_.try_emplace(key);
    if (is_first) counts->second = notes_.get<Coverage>(key).value_or(*entry.origin);
    ++counts->second.records;
    counts->second.positions += int(entry.puzzle || covers_new_position(entry));
  }

  bool covers_new_position(const Entry& entry) {
    const std::string key = coverage_key(Drawer::Covered, *entry.origin) + entry.position + '\t';
    const bool is_new = notes_.text(key).empty();
    notes_.put(key, "1");
    return is_new;
  }

  Notes& notes_;
  int room_for_puzzles_;
  bool is_export_;
  Stored stored_;
  std::vector<Puzzle> new_puzzles_;
  std::map<std::string, Coverage> coverage_;
};

}  // namespace

Stored store_entries(Notes& notes, const std::vector<Entry>& entries, int most_puzzles,
                     bool is_export) {
  Shelver shelver(notes, most_puzzles, is_export);
  for (const Entry& entry : entries) shelver.add(entry);
  return shelver.finish();
}

void forget_coverage(Notes& notes, const Coverage& origin) {
  notes.put(coverage_key(Drawer::Coverage, origin), "");
  for (const Note& note : notes.under(coverage_key(Drawer::Covered, origin)))
    notes.put(note.key, "");
}

}  // namespace rookery
