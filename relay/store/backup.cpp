#include "store/backup.hpp"

#include <csignal>

#include <fmt/format.h>

#include "base/pending.hpp"
#include "base/text.hpp"
#include "play/table/stored_game.hpp"
#include "store/schema.hpp"
#include "store/sqlite_store.hpp"
#include "system/file.hpp"
#include "system/process.hpp"

namespace rookery {
namespace {

Result<Database> open_existing(const Path& path) {
  if (auto may = check_permission(path, File::Mode::Read); !may) return fail(may.error());
  auto database = Database::open(path, Database::Access::Read);
  const auto version = database ? schema_version(*database) : fail(database.error());
  if (version && *version > 0) return database;
  return fail("unreadable", fmt::format("Cannot use {}. {}", path.string(),
                                        version ? "It is empty." : version.error().message));
}

/// From the keys of their headers, which have two parts.
constexpr const char* kGameIds = R"(
  SELECT rtrim(substr(key, instr(key, char(9)) + 1), char(9)) AS id FROM entries
  WHERE (key BETWEEN 'game' || char(9) AND 'game' || char(10) OR key BETWEEN 'old-game' || char(9) AND 'old-game' || char(10))
    AND NOT instr(id, char(9)))";

Result<GameRecord> stored_game(Database& database, const std::string& id, bool is_old) {
  Result<GameRecord> record = fail("unreadable", "Its place in the file is damaged.");
  const auto take_whole = [&](const Database::Row& row) {
    record = GameHeader::read(row.text(0)).map([](GameHeader header) {
      return std::move(header.record);
    });
  };
  (void)(is_old ? database.query("SELECT record FROM games WHERE id = ?", {id}, take_whole)
                : database.query("SELECT value FROM entries WHERE key = ?",
                                 {make_key({"old-game", id})}, take_whole));
  if (is_old) return record;
  const auto entries = read_range(database, KeyRange::under(game_key(id)));
  return entries && !entries->empty() ? read_game(*entries) : record;
}

// Each game is read by itself, so that a damaged page hides no other.
Result<DatabaseCheck> check(Database& database) {
  DatabaseCheck found;
  std::string pages;
  const auto scanned = database.query("PRAGMA integrity_check(1)", {},
                                      [&](const Database::Row& row) { pages = row.text(0); });
  if (!scanned || pages != "ok")
    found.damage.push_back(
        fmt::format("The file is damaged: {}.", pages.empty() ? "malformed" : on_one_line(pages)));
  // A backup is checked as it is, so it may be from before the games were converted.
  const bool is_old = schema_version(database) != kSchemaVersion;
  std::vector<std::string> ids;
  const auto listed =
      database.query(is_old ? "SELECT id FROM games ORDER BY id" : kGameIds, {},
                     [&](const Database::Row& row) { ids.emplace_back(row.text(0)); });
  if (!listed) found.damage.emplace_back("The list of games cannot be read to its end.");
  for (const std::string& id : ids) {
    const Result<Game> game = stored_game(database, id, is_old).and_then(Game::from_record);
    if (game) {
      ++found.whole_games;
    } else {
      found.damage.push_back(
          fmt::format("The game {} is damaged: {}", excerpt(id), game.error().message));
    }
  }
  return found;
}

/// The draft and the files that SQLite may keep beside it, ready for a signal's handler.
std::array<std::string, 4> draft_files;

void remove_draft() {
  for (const std::string& file : draft_files) std::remove(file.c_str());
}

/// A folder's draft always has the same name, so the next copy removes what a killed one left.
Pending own_draft(const Path& draft) {
  const std::string name = draft.string();
  draft_files = {name, name + "-journal", name + "-wal", name + "-shm"};
  remove_draft();
  ignore_file_size_signal();
  const auto handler = std::make_shared<Pending>(on_interruption([](int received) {
    remove_draft();
    std::signal(received, SIG_DFL);
    std::raise(received);
  }));
  return Pending([handler] { remove_draft(); });
}

Result<DatabaseCheck> write_draft(Database& source, const Path& path) {
  auto draft = Database::open(path, Database::Access::Write);
  if (!draft) return fail(draft.error());
  // Without a log beside it, the copy is one file that can be read wherever it is kept.
  return source.copy_into(*draft)
      .and_then([&] { return draft->run_script("PRAGMA journal_mode = DELETE"); })
      .and_then([&] { return check(*draft); });
}

Result<> require_free(const Path& path) {
  // A log that is left over would be replayed into the new file.
  for (const Path& taken : {path, Path(path.string() + "-wal")}) {
    if (std::error_code error; exists(symlink_status(taken, error)))
      return conflict(taken.string() + " exists already. Move it away, or name another file.");
  }
  return {};
}

Result<> move_without_replacing(const Path& from, const Path& to) {
  if (const auto reserved = File::open(to, File::Mode::Create); !reserved)
    return fail(reserved.error());
  std::error_code error;
  rename(from, to, error);
  if (error) return file_failure("write", to, error);
  return {};
}

}  // namespace

Result<DatabaseCheck> check_database(const Path& path) {
  return open_existing(path).and_then([](Database database) { return check(database); });
}

Result<DatabaseCheck> copy_database(const Path& from, const Path& to) {
  auto source = open_existing(from);
  if (!source) return fail(source.error());
  if (const auto free = require_free(to).and_then([&] { return make_folder_for(to); }); !free)
    return fail(free.error());
  const Path folder = absolute(to).parent_path();
  const auto lock = lock_folder(folder);
  if (!lock) return fail(lock.error());
  const Path draft = folder / ".rookery-copy.tmp";
  const Pending removes_draft = own_draft(draft);
  return write_draft(*source, draft).and_then([&](DatabaseCheck found) {
    return flush_to_disk(draft)
        .and_then([&] { return move_without_replacing(draft, to); })
        .and_then([&] { return flush_to_disk(folder); })
        .map([&] { return std::move(found); });
  });
}

}  // namespace rookery
