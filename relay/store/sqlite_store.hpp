#pragma once

#include "store/database.hpp"
#include "table/ports.hpp"
#include "table/registry.hpp"

namespace rookery {

/// SQLite's `synchronous` setting.
enum class Durability : std::uint8_t { Normal, Full };
constexpr std::array<std::string_view, 2> names_of(Durability /*tag*/) {
  return {"normal", "full"};
}

inline constexpr std::string_view kInMemory = ":memory:";

/// A relay's games in one SQLite file. Every call has answered by the time it returns.
class SqliteStore : public Store, public Registry {
 public:
  /// Makes the file and its folder if need be.
  [[nodiscard]] static Result<SqliteStore> open(const Path& path, Durability durability);
  /// Only one relay hosts a file's games, for as long as it keeps this. If another has it, that is
  /// a `conflict`.
  [[nodiscard]] static Result<std::optional<File>> lock_for_hosting(const Path& path);

  void save(const Game& game, std::function<void(Result<>)> done) override;
  void load(const std::string& id, std::function<void(Result<GameRecord>)> done) override;

  [[nodiscard]] std::string new_token() override;
  [[nodiscard]] std::string key_of(std::string_view secret) override;
  [[nodiscard]] Result<Json> summaries(const Page& page) override;
  [[nodiscard]] Result<std::vector<Holding>> holdings(const std::string& key) override;
  [[nodiscard]] Result<std::optional<std::string>> newest_open_game(
      std::optional<Color> side) override;
  [[nodiscard]] Result<std::vector<Revision>> active_games() override;
  [[nodiscard]] Result<> remove(const std::string& id) override;

  /// When a relay last ran clocks here.
  [[nodiscard]] Milliseconds last_alive();
  [[nodiscard]] Result<> mark_alive(Milliseconds now);
  /// Since this was last asked.
  [[nodiscard]] bool was_changed_by_others();

  [[nodiscard]] Database& database() { return database_; }

 private:
  explicit SqliteStore(Database database) : database_(std::move(database)) {}

  Database database_;
  std::int64_t data_version_ = 0;
};

}  // namespace rookery
