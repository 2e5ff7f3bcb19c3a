#include "store/backup.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "store/schema.hpp"
#include "table/game.hpp"
#include "table/record_json.hpp"

namespace rookery {
namespace {

Result<Database> open_existing(const Path& path) {
  if (access(path.c_str(), R_OK) != 0) return file_failure("read", path);
  auto database = Database::open(path, Database::Access::Read);
  const auto version = database ? schema_version(*database) : fail(database.error());
  if (version && *version > 0) return database;
  return fail("unreadable", fmt::format("Cannot use {}. {}", path.string(),
                                        version ? "It is empty." : version.error().message));
}

Result<int> check(Database& database) {
  std::string damage;
  int games = 0;
  const auto check_page = [&](const Database::Row& row) {
    if (row.text(0) != "ok") damage = on_one_line(row.text(0));
  };
  const auto replay = [&](const Database::Row& row) {
    ++games;
    const auto game =
        parse_json(row.text(1)).and_then(record_from_json).and_then(Game::from_record);
    if (!game) damage = fmt::format("game {}: {}", excerpt(row.text(0)), game.error().message);
  };
  const auto read = database.query("PRAGMA integrity_check(1)", {}, check_page).and_then([&] {
    return database.query("SELECT id, record FROM games", {}, replay);
  });
  if (!read) return fail(read.error());
  if (!damage.empty()) return fail("unreadable", "The database is damaged: " + damage);
  return games;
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
  const auto reserved = File::open(to, O_WRONLY | O_CREAT | O_EXCL);
  if (!reserved) return fail(reserved.error());
  if (rename(from.c_str(), to.c_str()) != 0) return file_failure("write", to);
  return {};
}

}  // namespace

Result<int> check_database(const Path& path) {
  return open_existing(path).and_then([](Database database) { return check(database); });
}

Result<int> copy_database(const Path& from, const Path& to) {
  auto source = open_existing(from);
  if (!source) return fail(source.error());
  if (const auto free = require_free(to).and_then([&] { return make_folder_for(to); }); !free)
    return fail(free.error());
  const Path draft = fmt::format("{}.{}.tmp", absolute(to).string(), getpid());
  Result<int> games = source->change("VACUUM INTO ?", {draft.string()}).and_then([&](int /*rows*/) {
    return check_database(draft);
  });
  if (games) {
    const auto placed =
        flush_to_disk(draft).and_then([&] { return move_without_replacing(draft, to); });
    if (!placed) games = fail(placed.error());
  }
  unlink(draft.c_str());
  return games;
}

}  // namespace rookery
