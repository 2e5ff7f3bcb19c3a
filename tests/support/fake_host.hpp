#pragma once

#include <deque>
#include <map>

#include "analysis/archive.hpp"
#include "search/searcher.hpp"
#include "study/notebook.hpp"
#include "support/memory_store.hpp"

namespace rookery {

/// A clock that moves only when told, a store that can be slow or broken, and the real searcher.
class FakeHost : public Clock,
                 public Store,
                 public Analyst,
                 public Archive,
                 public Notebook,
                 private SearchHost {
 public:
  static constexpr Milliseconds kSearchTime = 100;

  Milliseconds now() override { return now_; }

  Pending after(Milliseconds delay, std::function<void()> callback) override {
    const std::pair key(now_ + delay, ++timers_set_);
    timers_.emplace(key, std::move(callback));
    return Pending([this, key] { timers_.erase(key); });
  }

  void save(const Game& game, std::function<void(Result<>)> done) override {
    if (disk_is_full) return done(fail("storage", "The disk is full."));
    if (!holds_saves) return games.save(game, done);
    held_saves_.emplace_back([this, game, done] { games.save(game, done); });
  }

  void load(const std::string& id, std::function<void(Result<GameRecord>)> done) override {
    games.load(id, done);
  }

  Pending search(SearchRequest request, Urgency /*urgency*/, Done done) override {
    ++searches_asked;
    request.budget.nodes = search_nodes;
    return after(kSearchTime, [this, request, done] {
      done(engine_is_broken ? fail("engine_failed", "It crashed.")
                            : Result<SearchReport>(Searcher(1).search(request, *this)));
    });
  }

  Pending put(Shelf shelf, const std::string& key, std::string text,
              std::function<void(Result<>)> done) override {
    if (disk_is_full) return after(0, [done] { done(fail("storage", "The disk is full.")); });
    shelves[shelf][key] = std::move(text);
    if (shelves[shelf][key].empty()) shelves[shelf].erase(key);
    return after(0, [done] { done({}); });
  }

  Pending get(Shelf shelf, const std::string& key,
              std::function<void(Result<std::vector<std::string>>)> done) override {
    std::vector<std::string> texts;
    for (const auto& [known, text] : shelves[shelf]) {
      if (key.empty() || key == known) texts.push_back(text);
    }
    return after(0, [done, texts] { done(texts); });
  }

  Pending read(const std::vector<Range>& ranges, std::function<void(Result<Pages>)> done) override {
    Pages pages;
    for (const Range& range : ranges) {
      std::vector<Note>& page = pages.emplace_back();
      for (auto note = notes.lower_bound(range.from);
           note != notes.end() && note->first < range.to && page.size() < range.limit; ++note)
        page.push_back({note->first, note->second});
    }
    return after(0, [done, pages] { done(pages); });
  }

  Pending write(const std::vector<Change>& changes,
                std::function<void(Result<bool>)> done) override {
    if (disk_is_full) return after(0, [done] { done(fail("storage", "The disk is full.")); });
    std::map<std::string, std::string> changed = notes;
    bool holds = true;
    for (const Change& change : changes) {
      holds = std::exchange(changed[change.key], change.after) == change.before && holds;
      if (change.after.empty()) changed.erase(change.key);
    }
    if (holds) notes = std::move(changed);
    return after(0, [done, holds] { done(holds); });
  }

  void pass(Milliseconds time) {
    const Milliseconds end = now_ + time;
    while (!timers_.empty() && timers_.begin()->first.first <= end) {
      const auto timer = timers_.extract(timers_.begin());
      now_ = std::max(now_, timer.key().first);
      timer.mapped()();
    }
    now_ = end;
  }

  /// As in a suspended tab.
  void pass_without_timers(Milliseconds time) { now_ += time; }

  void finish_one_save() {
    const auto save = std::move(held_saves_.front());
    held_saves_.pop_front();
    save();
  }

  MemoryStore games;
  std::map<Shelf, std::map<std::string, std::string>> shelves;
  std::map<std::string, std::string> notes;
  bool disk_is_full = false;
  bool holds_saves = false;
  bool engine_is_broken = false;
  std::uint64_t search_nodes = 2000;
  int searches_asked = 0;

 private:
  Milliseconds now_ = 1'700'000'000'000;  // 14 November 2023.
  std::map<std::pair<Milliseconds, int>, std::function<void()>> timers_;
  int timers_set_ = 0;
  std::deque<std::function<void()>> held_saves_;
};

}  // namespace rookery
