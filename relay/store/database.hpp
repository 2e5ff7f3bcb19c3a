#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string_view>
#include <variant>

#include "host/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace rookery {

/// One connection to SQLite. SQL is always a literal, and values are always bound.
class Database {
 public:
  enum class Access : std::uint8_t { Read, Write };
  using Values = std::initializer_list<std::variant<std::int64_t, std::string_view>>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
    [[nodiscard]] std::int64_t integer(int column) const;
    /// Valid until the next row.
    [[nodiscard]] std::string_view text(int column) const;

   private:
    sqlite3_stmt* statement_;
  };

  [[nodiscard]] static Result<Database> open(const Path& path, Access access);

  /// A second connection to the same file, which cannot change it.
  [[nodiscard]] Result<Database> open_reader() const;
  /// Copies every page as it is, in place of what `to` holds.
  [[nodiscard]] Result<> copy_into(Database& to);

  /// Any number of statements, without values.
  [[nodiscard]] Result<> run_script(const std::string& sql);
  [[nodiscard]] Result<> query(const char* sql, Values values,
                               const std::function<void(const Row&)>& on_row);
  /// The first column of the last row, or 0 if there is none.
  [[nodiscard]] Result<std::int64_t> integer(const char* sql, Values values = {});
  [[nodiscard]] Result<> execute(const char* sql, Values values = {}) {
    return change(sql, values).map([](int /*rows*/) {});
  }
  /// Says how many rows changed.
  [[nodiscard]] Result<int> change(const char* sql, Values values);

 private:
  struct Closer {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  [[nodiscard]] static Result<Database> connect(const char* path, int flags, const char* vfs);
  [[nodiscard]] tl::unexpected<Failure> last_failure() const;

  std::unique_ptr<sqlite3, Closer> connection_;
  const char* vfs_ = nullptr;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, Closer>> statements_;
};

}  // namespace rookery
