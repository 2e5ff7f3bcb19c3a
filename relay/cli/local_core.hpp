#pragma once

#include "cli/command.hpp"
#include "serve/core.hpp"

namespace rookery::cli {

/// For a command's own use. Its warning, if it has one, is printed.
[[nodiscard]] Result<std::unique_ptr<DatabaseFile>> open_database(const Path& path,
                                                                  EventLoop& loop);

/// A core of this process's own. Others may be using the same database.
class LocalCore {
 public:
  /// Opens one on `database` for as long as `use` takes.
  [[nodiscard]] static Exit with(Invocation& invocation, const Path& database,
                                 const std::function<Exit(LocalCore&)>& use);

  /// Waits for the reply's data.
  [[nodiscard]] Json call(std::string_view tool, Json arguments);
  [[nodiscard]] Json control(std::string_view name, Json arguments, std::string attachment = {});

 private:
  LocalCore(EventLoop& loop, SqliteStore& store, AnalysisHost& analysis, Core::Settings settings);

  Json wait_for(Task<Reply> call);
  Task<> catch_up();
  void follow_others();

  EventLoop& loop_;
  SqliteStore& store_;
  Core core_;
  Caller caller_;
  TaskGroup catching_up_;
  Pending next_look_;
};

/// The data, unless it tells of a failure.
[[nodiscard]] Result<Json> checked(Json data);

}  // namespace rookery::cli
