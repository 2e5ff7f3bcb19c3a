#include "cli/local_table.hpp"

#include <fmt/core.h>

#include "host/secrets.hpp"

namespace rookery::cli {

Result<std::unique_ptr<DatabaseFile>> open_database(const Path& path, EventLoop& loop) {
  auto file = DatabaseFile::open(path, Durability::Full, loop.poster());
  if (file && !(*file)->warning().empty()) fmt::print(stderr, "Warning: {}\n", (*file)->warning());
  return file;
}

Exit LocalTable::with(Invocation& invocation, const Path& database,
                      const std::function<Exit(LocalTable&)>& use) {
  invocation.settings.overlook_file();
  const AnalysisConfig config = AnalysisConfig::read(invocation.settings);
  EventLoop loop;
  const auto file =
      invocation.settings.verdict().and_then([&] { return open_database(database, loop); });
  const auto analysis = file ? AnalysisHost::start(config, loop, **file) : fail(file.error());
  if (!analysis) return fail(analysis.error());
  SqliteStore store(**file);
  StudyHost study(loop, **file, StudyHost::speech_program(invocation.settings));
  const bool has_relay = !DatabaseFile::lock_for_hosting(database);
  LocalTable table(loop, store, **analysis, study, has_relay);
  const Pending finishes([&] { (*file)->finish(); });
  return use(table);
}

LocalTable::LocalTable(EventLoop& loop, SqliteStore& store, AnalysisHost& analysis,
                       StudyHost& study, bool has_relay)
    : loop_(loop),
      store_(store),
      toolbox_(
          {loop, store, analysis.builtin(), random_bits, nullptr, &store}, analysis.ports(),
          study.ports(), {}, [](const Json& /*event*/) {}, relay_catalogue()),
      lobby_(toolbox_.table(),
             {.most_active_games = std::numeric_limits<std::size_t>::max(),
              .idle_since = has_relay ? std::nullopt : std::optional(store_.last_alive())}),
      identity_(new_secret()) {
  follow_others();
}

Json LocalTable::call(std::string_view tool, const Json& arguments, std::string attachment) {
  follow_others();
  Json data;
  const auto take = [&](Reply answer) {
    data = std::move(answer.data);
    loop_.stop();
  };
  const Pending pending = toolbox_.call(
      tool, arguments, take,
      {.identity = identity_, .waits_for_work = true, .attachment = std::move(attachment)});
  loop_.run();
  return data;
}

void LocalTable::follow_others() {
  if (store_.file().was_changed_by_others()) lobby_.refresh();
  next_look_ = loop_.after(100, [this] { follow_others(); });
}

Result<Json> checked(Json data) {
  if (data.contains("isError")) return fail(data["error"], data["message"]);
  return data;
}

}  // namespace rookery::cli
