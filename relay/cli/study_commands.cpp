// `rookery import` and `rookery export`.

#include <iostream>

#include <fmt/core.h>

#include "cli/local_table.hpp"
#include "serve/config.hpp"

namespace rookery::cli {
namespace {

constexpr std::size_t kPieceBytes = std::size_t{1} << 20;

Result<Json> import_file(const Invocation& invocation, LocalTable& table, const std::string& path) {
  const std::string name = path == "-" ? "standard input" : Path(path).filename().string();
  Json arguments = {{"source", invocation.text("--source", name)}, {"first", true}};
  for (const std::string option : {"kind", "side", "learner"}) {
    if (invocation.has("--" + option)) arguments[option] = invocation.text("--" + option);
  }
  Json report;
  const auto take_in = [&](std::string piece, bool is_last) {
    arguments["last"] = is_last;
    auto answer = checked(table.call("desk_import", arguments, std::move(piece)));
    arguments["first"] = false;
    return answer.map([&](Json& so_far) { report = std::move(so_far); });
  };
  return for_each_piece(path, kPieceBytes, take_in).map([&] { return std::move(report); });
}

void print_report(const Json& report) {
  for (const Json& problem : report["problems"]) std::cerr << problem.get<std::string>() << '\n';
  std::cout << fmt::format(
      "{}{}: {} added, {} known already, {} rejected.\n", report.value("source", ""),
      report["kind"].is_null() ? "" : " (" + report.value("kind", "") + ")",
      report.value("added", 0), report.value("known", 0), report.value("rejected", 0));
}

Exit import_files(Invocation& invocation) {
  if (!invocation.has("files"))
    return bad_request("Name a file to import, or - for standard input.");
  return LocalTable::with(
      invocation, database_path(invocation.settings), [&](LocalTable& table) -> Exit {
        int status = 0;
        for (const std::string& path : invocation.texts("files")) {
          const auto report = import_file(invocation, table, path);
          if (!report) {
            std::cerr << fmt::format("Error: {}: {}\n", path, report.error().message);
          } else if (invocation.has("--json")) {
            std::cout << to_text(*report) << '\n';
          } else {
            print_report(*report);
          }
          if (!report || ((*report)["added"] == 0 && (*report)["known"] == 0)) status = 1;
        }
        return status;
      });
}

Exit export_all(Invocation& invocation) {
  const Path database = database_path(invocation.settings);
  if (!std::filesystem::exists(database)) return errno = ENOENT, file_failure("read", database);
  return LocalTable::with(invocation, database, [](LocalTable& table) -> Exit {
    for (Json next = ""; !next.is_null();) {
      auto piece = checked(table.call("desk_export", {{"after", next}}));
      if (!piece) return fail(piece.error());
      std::cout << (*piece)["text"].get_ref<const std::string&>();
      next = (*piece)["next"];
    }
    if (!std::cout.flush()) return file_failure("write", "standard output");
    return 0;
  });
}

}  // namespace

void add_study_commands(Commands& commands) {
  commands.push_back(
      {"import",
       "Import studies, repertoires, puzzles, openings, plans, statistics or an export",
       {{"files", "The files, or - for standard input", Option::Many},
        {"--kind", "study, repertoire, openings, puzzles, plans, statistics or backup"},
        {"--source", "Kept with every record; default the file's name"},
        {"--side", "white or black: import PGN as a repertoire for that side"},
        {"--learner", "Whose repertoire it is"},
        {"--json", "Print each report as one JSON line", Option::Flag},
        kDatabaseOption},
       import_files});
  commands.push_back({"export",
                      "Print all study material and every learner's history as one file",
                      {kDatabaseOption},
                      export_all});
}

}  // namespace rookery::cli
