#include "study/notes.hpp"

#include "base/text.hpp"

namespace rookery {
namespace {

constexpr int kMostCollisions = 50;

// No key holds a character below the tab.
constexpr char kLeastCharacter = '\x01';

std::string page_name(const Notebook::Range& range) {
  return range.from + '\n' + range.to + '\n' + std::to_string(range.limit);
}

bool is_one_key(const Notebook::Range& range) {
  return range.to.back() == kLeastCharacter;
}

}  // namespace

std::string key_of(Drawer drawer, std::initializer_list<std::string_view> parts) {
  std::string key{char(drawer), '\t'};
  for (const std::string_view part : parts) (key += on_one_line(part)) += '\t';
  return key;
}

std::string end_of(const std::string& prefix) {
  return prefix.substr(0, prefix.size() - 1) + '\n';
}

class Notes::Run {
 public:
  Run(Notebook& notebook, Edit edit, std::function<void(Result<>)> done)
      : notebook_(notebook), edit_(std::move(edit)), done_(std::move(done)) {}

  void attempt(bool is_first = false) {
    notes_.changed_.clear();
    notes_.missed_.clear();
    const Result<> edited = edit_(notes_);
    if (is_first || !notes_.has_all()) return fetch();
    std::vector<Notebook::Change> changes;
    for (auto& [key, text] : notes_.changed_) {
      const std::string& before = notes_.stored_[key];
      if (text != before) changes.push_back({key, before, std::move(text)});
    }
    if (!edited || changes.empty()) return finish(edited);
    step_ = notebook_.write(changes, [this](const Result<bool>& written) {
      if (!written) return finish(fail(written.error()));
      if (*written) return finish({});
      if (++collisions_ == kMostCollisions)
        return finish(conflict("Others keep changing these records. Try again."));
      notes_ = {};
      attempt();
    });
  }

 private:
  void fetch() {
    step_ = notebook_.read(notes_.missed_, [this](Result<Notebook::Pages> pages) {
      if (!pages) return finish(fail(pages.error()));
      for (std::size_t index = 0; index < pages->size(); ++index) {
        const Notebook::Range& range = notes_.missed_[index];
        for (const Note& note : (*pages)[index]) notes_.stored_[note.key] = note.text;
        if (!is_one_key(range)) notes_.pages_[page_name(range)] = std::move((*pages)[index]);
      }
      attempt();
    });
  }

  /// The callback may drop this run.
  void finish(const Result<>& result) {
    notes_ = {};
    edit_ = nullptr;
    std::exchange(done_, nullptr)(result);
  }

  Notebook& notebook_;
  Edit edit_;
  std::function<void(Result<>)> done_;
  Notes notes_;
  Pending step_;
  int collisions_ = 0;
};

Pending Notes::edit(Notebook& notebook, Edit edit, std::function<void(Result<>)> done) {
  const auto run = std::make_shared<Run>(notebook, std::move(edit), std::move(done));
  run->attempt(/*is_first=*/true);
  return Pending([run] {});
}

const std::string& Notes::text(const std::string& key) {
  const auto changed = changed_.find(key);
  return changed != changed_.end() ? changed->second : stored(key);
}

const std::vector<Note>& Notes::between(const std::string& from, const std::string& to,
                                        std::size_t limit) {
  Notebook::Range range{from, to, limit};
  const auto [page, is_new] = pages_.try_emplace(page_name(range));
  if (is_new) missed_.push_back(std::move(range));
  return page->second;
}

const std::vector<Note>& Notes::under(const std::string& prefix, std::size_t limit) {
  return between(prefix, end_of(prefix), limit);
}

void Notes::put(const std::string& key, std::string text) {
  (void)stored(key);
  changed_[key] = std::move(text);
}

const std::string& Notes::stored(const std::string& key) {
  const auto [note, is_new] = stored_.try_emplace(key);
  if (is_new) missed_.push_back({key, key + kLeastCharacter, 1});
  return note->second;
}

}  // namespace rookery
