#pragma once

#include "analysis/analysis_host.hpp"
#include "cli/command.hpp"
#include "play/table/lobby.hpp"
#include "store/sqlite_store.hpp"
#include "toolbox/toolbox.hpp"
#include "tutor/study_host.hpp"

namespace rookery::cli {

/// For a command's own use. Its warning, if it has one, is printed.
[[nodiscard]] Result<std::unique_ptr<DatabaseFile>> open_database(const Path& path,
                                                                  EventLoop& loop);

/// A table of this process's own. Others may be using the same database.
class LocalTable {
 public:
  /// Opens one on `database` for as long as `use` takes.
  [[nodiscard]] static Exit with(Invocation& invocation, const Path& database,
                                 const std::function<Exit(LocalTable&)>& use);

  /// Waits for the reply's data.
  [[nodiscard]] Json call(std::string_view tool, const Json& arguments,
                          std::string attachment = {});

 private:
  LocalTable(EventLoop& loop, SqliteStore& store, AnalysisHost& analysis, StudyHost& study,
             bool has_relay);

  void follow_others();

  EventLoop& loop_;
  SqliteStore& store_;
  Toolbox toolbox_;
  Lobby lobby_;
  std::string identity_;
  Pending next_look_;
};

/// The data, unless it tells of a failure.
[[nodiscard]] Result<Json> checked(Json data);

}  // namespace rookery::cli
