#pragma once

#include "play/table/ports.hpp"
#include "store/database_file.hpp"
#include "table/registry.hpp"

namespace rookery {

/// A relay's games in SQLite. What only reads has answered by the time it returns.
class SqliteStore : public Store, public Registry {
 public:
  explicit SqliteStore(DatabaseFile& file) : file_(file) {}

  void save(const Game& game, std::function<void(Result<>)> done) override;
  void load(const std::string& id, std::function<void(Result<GameRecord>)> done) override;

  [[nodiscard]] std::string new_token() override;
  [[nodiscard]] std::string key_of(std::string_view secret) override;
  [[nodiscard]] Result<Json> summaries(const Page& page) override;
  [[nodiscard]] Result<std::vector<Holding>> holdings(const std::string& key) override;
  [[nodiscard]] Result<std::optional<std::string>> newest_open_game(
      std::optional<Color> side) override;
  [[nodiscard]] Result<std::vector<Revision>> active_games(Milliseconds idle_before) override;
  void remove(const std::string& id, std::function<void(Result<>)> done) override;

  /// When a relay last ran clocks here.
  [[nodiscard]] Milliseconds last_alive();
  void mark_alive(Milliseconds now);

  [[nodiscard]] DatabaseFile& file() { return file_; }

 private:
  DatabaseFile& file_;
};

}  // namespace rookery
