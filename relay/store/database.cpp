#include "store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include "storage/store.hpp"

namespace rookery {
namespace {

constexpr int kLongestLockWait = 2000;

void bind_value(sqlite3_stmt* statement, int index, std::int64_t value) {
  sqlite3_bind_int64(statement, index, value);
}

void bind_value(sqlite3_stmt* statement, int index, std::string_view value) {
  sqlite3_bind_text(statement, index, value.empty() ? "" : value.data(), int(value.size()),
                    nullptr);
}

}  // namespace

std::int64_t Database::Row::integer(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::string_view Database::Row::text(int column) const {
  const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
  return {text, std::size_t(sqlite3_column_bytes(statement_, column))};
}

void Database::Closer::operator()(sqlite3* connection) const {
  sqlite3_close_v2(connection);
}

void Database::Closer::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Result<Database> Database::connect(const char* path, int flags, const char* vfs) {
  sqlite3* connection = nullptr;
  const int status = sqlite3_open_v2(path, &connection, flags | SQLITE_OPEN_NOMUTEX, vfs);
  Database database;
  database.connection_.reset(connection);
  database.vfs_ = vfs;
  if (status != SQLITE_OK) return database.last_failure();
  sqlite3_busy_timeout(connection, kLongestLockWait);
  return database;
}

Result<Database> Database::open(const Path& path, Access access) {
  const int flags =
      access == Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  {
    auto database = connect(path.string().c_str(), flags, nullptr);
    if (!database || database->run_script("PRAGMA schema_version")) return database;
    const int cause = sqlite3_extended_errcode(database->connection_.get());
    if (cause != SQLITE_IOERR_SHMOPEN && cause != SQLITE_IOERR_SHMSIZE) return database;
  }
  // A full disk has no room for the log's index. This keeps it in memory, and other processes out.
  return connect(path.string().c_str(), SQLITE_OPEN_READWRITE, "unix-excl");
}

Result<Database> Database::open_reader() const {
  return connect(sqlite3_db_filename(connection_.get(), "main"), SQLITE_OPEN_READWRITE, vfs_)
      .and_then([](Database reader) {
        return reader.run_script("PRAGMA query_only = ON").map([&] { return std::move(reader); });
      });
}

Result<> Database::copy_into(Database& to) {
  sqlite3_backup* copy =
      sqlite3_backup_init(to.connection_.get(), "main", connection_.get(), "main");
  if (copy == nullptr) return to.last_failure();
  const bool is_whole = sqlite3_backup_step(copy, -1) == SQLITE_DONE;
  if (sqlite3_backup_finish(copy) == SQLITE_OK && is_whole) return {};
  return to.last_failure();
}

Result<> Database::run_script(const std::string& sql) {
  if (sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK)
    return {};
  return last_failure();
}

Result<> Database::query(const char* sql, Values values,
                         const std::function<void(const Row&)>& on_row) {
  auto& prepared = statements_[sql];
  if (!prepared) {
    sqlite3_stmt* fresh = nullptr;
    if (sqlite3_prepare_v2(connection_.get(), sql, -1, &fresh, nullptr) != SQLITE_OK)
      return last_failure();
    prepared.reset(fresh);
  }
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared.get(),
                                                                        sqlite3_reset);
  int index = 0;
  for (const auto& value : values)
    std::visit([&](auto plain) { bind_value(statement.get(), ++index, plain); }, value);
  int status = SQLITE_OK;
  while ((status = sqlite3_step(statement.get())) == SQLITE_ROW) on_row(Row(statement.get()));
  if (status == SQLITE_DONE) return {};
  return last_failure();
}

Result<std::int64_t> Database::integer(const char* sql, Values values) {
  std::int64_t value = 0;
  return query(sql, values, [&](const Row& row) { value = row.integer(0); }).map([&] {
    return value;
  });
}

Result<int> Database::change(const char* sql, Values values) {
  return query(sql, values, [](const Row& /*row*/) {}).map([this] {
    return sqlite3_changes(connection_.get());
  });
}

tl::unexpected<Failure> Database::last_failure() const {
  const bool may_be_full = sqlite3_errcode(connection_.get()) == SQLITE_IOERR;
  return fail(std::string(Store::kFailed), fmt::format("Storage failed, so nothing changed: {}{}.",
                                                       sqlite3_errmsg(connection_.get()),
                                                       may_be_full ? " (is the disk full?)" : ""));
}

}  // namespace rookery
