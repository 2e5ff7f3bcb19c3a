#include "cli/local_core.hpp"

#include <fmt/format.h>

#include "host/secrets.hpp"
#include "serve/operator_key.hpp"

namespace rookery::cli {

namespace {

/// Whether the database is that of a relay with keys, where not every game is its operator's.
bool has_strangers(const Environment& settings, const Path& database) {
  return settings.text("CHESS_OPERATOR_KEY") || read_operator_key(database);
}

}  // namespace

Result<std::unique_ptr<DatabaseFile>> open_database(const Path& path, EventLoop& loop) {
  auto file = DatabaseFile::open(path, Durability::Full, loop.poster());
  if (file && !(*file)->warning().empty()) fmt::print(stderr, "Warning: {}\n", (*file)->warning());
  return file;
}

Exit LocalCore::with(Invocation& invocation, const Path& database,
                     const std::function<Exit(LocalCore&)>& use) {
  invocation.settings.overlook_file();
  const AnalysisConfig config = AnalysisConfig::read(invocation.settings);
  const ChessSites::Origins site_origins = ChessSites::read_origins(invocation.settings);
  EventLoop loop;
  const auto file =
      invocation.settings.verdict().and_then([&] { return open_database(database, loop); });
  const auto analysis = file ? AnalysisHost::start(config, loop) : fail(file.error());
  if (!analysis) return fail(analysis.error());
  SqliteStore store(**file);
  const bool has_relay = !DatabaseFile::lock_for_hosting(database);
  LocalCore local(
      loop, store, **analysis,
      {.speech_program = speech_program(invocation.settings),
       .keeper = {.most_active_games = std::numeric_limits<std::size_t>::max(),
                  .idle_since = has_relay ? std::nullopt : std::optional(store.last_alive())},
       .site_origins = site_origins,
       .has_one_user = !has_strangers(invocation.settings, database)});
  const Pending finishes([&] { (*file)->finish(); });
  return loop.wait_for(local.core_.play.games().upgrade()).and_then([&] { return use(local); });
}

LocalCore::LocalCore(EventLoop& loop, SqliteStore& store, AnalysisHost& analysis,
                     Core::Settings settings)
    : loop_(loop),
      store_(store),
      core_(loop, store, analysis, std::move(settings)),
      caller_{.principal = {.identity_key = digest_of(new_secret())},
              .tab = std::make_shared<Tab>(nullptr, std::nullopt),
              .waits_for_work = true} {
  follow_others();
}

Json LocalCore::call(std::string_view tool, Json arguments) {
  return wait_for(catalogue().call_tool(core_.host, caller_, tool, std::move(arguments)));
}

Json LocalCore::control(std::string_view name, Json arguments, std::string attachment) {
  Caller caller = caller_;
  caller.attachment = std::move(attachment);
  return wait_for(
      catalogue().call_control(core_.host, std::move(caller), name, std::move(arguments)));
}

Json LocalCore::wait_for(Task<Reply> call) {
  (void)loop_.wait_for(catch_up());
  return std::move(loop_.wait_for(std::move(call))->data);
}

Task<> LocalCore::catch_up() {
  if (store_.file().was_changed_by_others()) co_await core_.keeper.refresh();
}

void LocalCore::follow_others() {
  next_look_ = loop_.after(100, [this] {
    catching_up_.spawn(catch_up());
    follow_others();
  });
}

Result<Json> checked(Json data) {
  if (data.contains("isError")) return fail(data["error"], data["message"]);
  return data;
}

}  // namespace rookery::cli
