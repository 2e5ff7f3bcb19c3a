// The commands that look after a relay's files.

#include <fmt/format.h>

#include "analysis/analysis_config.hpp"
#include "analysis/table_files.hpp"
#include "cli/command.hpp"
#include "cli/local_core.hpp"
#include "host/event_loop.hpp"
#include "serve/config.hpp"
#include "store/backup.hpp"

namespace rookery::cli {
namespace {

Exit copy_and_report(const Path& from, const Path& to) {
  return copy_database(from, to).map([&](const DatabaseCheck& found) {
    fmt::print("Copied {} to {}, and checked its {} {}{}.\n", from.string(), to.string(),
               found.whole_games, found.damage.empty() ? "" : "whole ",
               found.whole_games == 1 ? "game" : "games");
    for (const std::string& damage : found.damage) fmt::print(stderr, "Warning: {}\n", damage);
    return 0;
  });
}

Exit backup(Invocation& invocation) {
  return copy_and_report(database_path(invocation.settings), invocation.text("file"));
}

Exit restore(Invocation& invocation) {
  return copy_and_report(invocation.text("file"), database_path(invocation.settings));
}

Exit prune(Invocation& invocation) {
  constexpr double kDay = 86'400'000;
  const double days = invocation.settings.number("--age-days", 0, 100'000).value_or(90);
  if (const auto valid = invocation.settings.verdict(); !valid) return fail(valid.error());
  const Path path = database_path(invocation.settings);
  if (std::error_code error; !exists(path, error))
    return fail("not_found", fmt::format("There is no database {}.", path.string()));
  const bool removes = invocation.has("--apply");
  const Milliseconds now = wall_time();
  if (removes) {
    const Path usual = fmt::format("{}.before-prune-{}", path.string(), now / 1000);
    if (Exit copied = copy_and_report(path, invocation.text("--backup", usual.string())); !copied)
      return copied;
  }
  EventLoop loop;
  const auto prune_old = [&](const auto& file) {
    SqliteStore store(*file);
    return loop.wait_for(Archive(loop, store, {}).prune(now - Milliseconds(days * kDay), removes));
  };
  return open_database(path, loop).and_then(prune_old).map([&](const Archive::Pruning& found) {
    fmt::print("{}: analyses {}, finished jobs {}, checkpoints {} ({} KB).\n",
               removes ? "Removed" : "With --apply this would remove", found.analyses, found.jobs,
               found.checkpoints, (found.bytes + 999) / 1000);
    return 0;
  });
}

Exit check_tablebases(Invocation& invocation) {
  const std::vector<Path> folders = AnalysisConfig::read(invocation.settings).syzygy_folders;
  if (const auto valid = invocation.settings.verdict(); !valid) return fail(valid.error());
  if (folders.empty()) return bad_request("Name the folders with --path or CHESS_SYZYGY_PATH.");
  const TableFiles found = TableFiles::in(folders);
  Result<std::vector<std::string>> problems;
  if (invocation.has("--manifest")) {
    problems = read_file(invocation.text("--manifest")).and_then([&](const std::string& manifest) {
      return found.verify(manifest);
    });
  }
  if (!problems) return fail(problems.error());
  for (const Path& folder : found.missing_folders)
    problems->push_back(folder.string() + " is no folder that can be read.");
  for (const std::string& name : found.unpaired)
    problems->push_back(name + " is missing from its pair.");
  for (const std::string& name : found.missing)
    problems->push_back(name + " is missing, and other tables lead to it.");
  for (const std::string& name : found.damaged) problems->push_back(name + " is damaged.");
  if (found.files.empty()) problems->emplace_back("There is no .rtbw or .rtbz file.");
  fmt::print("{} files, for up to {} pieces{}.\n", found.files.size(), found.most_pieces,
             invocation.has("--manifest") ? ", compared with the manifest" : "");
  for (const std::string& problem : *problems) fmt::print("{}\n", problem);
  return problems->empty() ? 0 : 1;
}

}  // namespace

void add_upkeep_commands(Commands& commands) {
  commands.push_back(
      {"backup",
       "Write a checked copy of the database, even while a relay runs",
       {{"file", "A file that does not exist yet", Option::Required}, kDatabaseOption},
       backup});
  commands.push_back({"restore",
                      "Make a database from a backup, never in place of another",
                      {{"file", "The backup", Option::Required}, kDatabaseOption},
                      restore});
  commands.push_back({"prune",
                      "Show the old analyses and finished reviews that could go; games never do",
                      {{"--age-days", "Default 90"},
                       {"--apply", "Back the database up, and then remove them", Option::Flag},
                       {"--backup", "A file that does not exist yet; default beside the database"},
                       kDatabaseOption},
                      prune});
  commands.push_back(
      {"tablebases",
       "Look for missing, unpaired and damaged Syzygy files",
       {{"--path", "Folders with colons between them", Option::Value, "CHESS_SYZYGY_PATH"},
        {"--manifest", "Compare with these SHA-256 checksums too, as sha256sum writes them"}},
       check_tablebases});
}

}  // namespace rookery::cli
