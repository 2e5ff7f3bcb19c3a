#pragma once

#include <map>

#include "play/table/ports.hpp"

namespace rookery {

/// Keeps games for as long as the process lasts.
class MemoryStore : public Store {
 public:
  void save(const Game& game, std::function<void(Result<>)> done) override {
    const GameRecord& record = game.record();
    const auto stored = records_.find(record.id);
    if (record.revision != (stored == records_.end() ? 1 : stored->second.revision + 1)) {
      return done(fail(std::string(kStale), "The game was changed elsewhere."));
    }
    records_.insert_or_assign(record.id, record);
    done({});
  }

  void load(const std::string& id, std::function<void(Result<GameRecord>)> done) override {
    const auto stored = records_.find(id);
    if (stored == records_.end()) return done(fail("not_found", "There is no such game."));
    done(stored->second);
  }

 private:
  std::map<std::string, GameRecord> records_;
};

}  // namespace rookery
