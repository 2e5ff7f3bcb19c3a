#include "study/notes.hpp"

#include <deque>

#include "base/text.hpp"
#include "play/table/ports.hpp"

namespace rookery {
namespace {

constexpr int kMostCollisions = 50;
constexpr std::size_t kNotesARead = 1000;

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
  Run(Notebook& notebook, Edit edit, std::function<void(Result<>)> done, Offload offload)
      : notebook_(notebook),
        work_(std::make_shared<Work>(Work{std::move(edit)})),
        done_(std::move(done)),
        pool_(offload.pool),
        is_heavy_(offload.from_the_start) {}

  void attempt(bool is_first = false) {
    if (pool_ == nullptr || !is_heavy_) {
      work_->run(/*is_offloaded=*/false, is_first);
      return go_on();
    }
    step_ = pool_->run([work = work_, is_first] { work->run(/*is_offloaded=*/true, is_first); },
                       [this](const Result<>& ran) { ran ? go_on() : finish(ran); });
  }

 private:
  /// All that a run of the edit touches. A pool's thread may hold it beyond a cancellation.
  struct Work {
    Edit edit;
    Notes notes;
    /// For each range that the last run missed.
    Notebook::Pages fetched;
    /// Set by the run that misses nothing.
    std::optional<Result<>> outcome;
    std::vector<Notebook::Change> changes;

    void run(bool is_offloaded, bool is_first) {
      for (std::size_t index = 0; index < fetched.size(); ++index) {
        const Notebook::Range& range = notes.missed_[index];
        for (const Note& note : fetched[index]) notes.stored_[note.key] = note.text;
        if (!is_one_key(range)) notes.pages_[page_name(range)] = std::move(fetched[index]);
      }
      fetched.clear();
      notes.changed_.clear();
      notes.missed_.clear();
      notes.is_offloaded_ = is_offloaded;
      Result<> edited = edit(notes);
      if (is_first || !notes.has_all()) return;
      outcome = std::move(edited);
      for (auto& [key, text] : notes.changed_) {
        std::string& before = notes.stored_[key];
        if (text != before) changes.push_back({key, std::move(before), std::move(text)});
      }
      notes = {};
    }
  };

  void go_on() {
    const std::optional<Result<>> outcome = std::exchange(work_->outcome, std::nullopt);
    if (!outcome) return start_fetching();
    if (!*outcome || work_->changes.empty()) return finish(*outcome);
    step_ = notebook_.write(std::exchange(work_->changes, {}), [this](const Result<bool>& written) {
      if (!written) return finish(fail(written.error()));
      if (*written) return finish({});
      if (++collisions_ == kMostCollisions)
        return finish(conflict("Others keep changing these records. Try again."));
      attempt();
    });
  }

  void start_fetching() {
    work_->fetched.resize(work_->notes.missed_.size());
    for (std::size_t index = 0; index < work_->fetched.size(); ++index) unread_.push_back(index);
    fetch();
  }

  /// Reads a bounded number of notes at a time, and lets others have their turn in between.
  void fetch() {
    std::vector<Notebook::Range> ranges;
    for (std::size_t place = 0; place < std::min(unread_.size(), kNotesARead); ++place) {
      Notebook::Range& range = ranges.emplace_back(work_->notes.missed_[unread_[place]]);
      const std::vector<Note>& page = work_->fetched[unread_[place]];
      if (!page.empty()) range.from = page.back().key + kLeastCharacter;
      range.limit = std::min(range.limit - page.size(), kNotesARead);
    }
    step_ = notebook_.read(ranges, [this](Result<Notebook::Pages> parts) {
      if (!parts) return finish(fail(parts.error()));
      for (std::vector<Note>& part : *parts) {
        const std::size_t index = unread_.front();
        unread_.pop_front();
        std::vector<Note>& page = work_->fetched[index];
        for (Note& note : part) page.push_back(std::move(note));
        if (part.size() == kNotesARead && page.size() < work_->notes.missed_[index].limit)
          unread_.push_back(index);
        notes_read_ += part.size() + 1;
      }
      is_heavy_ = is_heavy_ || notes_read_ > kNotesARead;
      unread_.empty() ? attempt() : fetch();
    });
  }

  /// The callback may drop this run.
  void finish(const Result<>& result) {
    work_ = nullptr;
    std::exchange(done_, nullptr)(result);
  }

  Notebook& notebook_;
  std::shared_ptr<Work> work_;
  std::function<void(Result<>)> done_;
  Pool* pool_;
  bool is_heavy_;
  /// The places among the missed ranges of those that have more to read.
  std::deque<std::size_t> unread_;
  std::size_t notes_read_ = 0;
  Pending step_;
  int collisions_ = 0;
};

Pending Notes::edit(Notebook& notebook, Edit edit, std::function<void(Result<>)> done,
                    Offload offload) {
  const auto run = std::make_shared<Run>(notebook, std::move(edit), std::move(done), offload);
  run->attempt(/*is_first=*/true);
  return Pending([run] {});
}

std::string Notes::once(const std::string& name, const std::function<std::string()>& find) {
  if (const auto known = found_.find(name); known != found_.end()) return known->second;
  std::string found = find();
  if (has_all()) found_[name] = found;
  return found;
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
