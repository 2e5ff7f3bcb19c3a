// `rookery import` and `rookery export`.

#include <iostream>

#include <fmt/format.h>

#include "cli/local_core.hpp"
#include "cli/pgn_file.hpp"
#include "cli/warnings.hpp"
#include "host/text_file.hpp"
#include "serve/config.hpp"

namespace rookery::cli {
namespace {

bool is_for_library(const Invocation& invocation) {
  return to_lower(invocation.text("--kind", invocation.has("--player") ? "games" : "")) == "games";
}

bool has_namesake(const Invocation& invocation, const Path& file) {
  const Texts files = invocation.texts("files");
  return std::count_if(files.begin(), files.end(),
                       [&](const Path& other) { return other.filename() == file.filename(); }) > 1;
}

void print_report(const Invocation& invocation, const Json& report) {
  if (invocation.has("--json")) return void(std::cout << to_text(report) << '\n');
  for (const Json& problem : report.value("problems", Json::array()))
    std::cerr << problem.get<std::string>() << '\n';
  print_warnings(report);
  std::cout << fmt::format(
      "{}{}: {} added, {} known already, {} rejected.\n", report.value("source", ""),
      report["kind"].is_null() ? "" : " (" + report.value("kind", "") + ")",
      report.value("added", 0), report.value("known", 0), report.value("rejected", 0));
  if (const int updated = report.value("updated", 0))
    std::cout << fmt::format("Puzzles with a new rating: {}.\n", updated);
  if (const int removed = report.value("removed", 0))
    std::cout << fmt::format("Moves removed, as the file no longer has them: {}.\n", removed);
  if (report.contains("message")) std::cout << report.value("message", "") << '\n';
}

/// Each file of an archive is imported, and reported, by itself. True if each brought something.
bool import_file(const Invocation& invocation, LocalCore& core, const std::string& path) {
  const std::string name = path == "-" ? "standard input" : Path(path).filename().string();
  const bool has_games = is_for_library(invocation);
  Json arguments = {{"first", true}};
  for (const std::string option : {"kind", "side", "learner", "player"}) {
    if (invocation.has("--" + option)) arguments[option] = invocation.text("--" + option);
  }
  if (has_games) arguments.erase("kind");
  bool is_success = true;
  const auto complain = [&](const std::string& file, const Failure& failure) {
    std::cerr << on_one_line(fmt::format("Error: {}: {}", file, failure.message)) << '\n';
    is_success = false;
  };
  bool skips_member = false;
  const auto take_in = [&](TextPiece piece) -> Result<> {
    const std::string source =
        invocation.text("--source", piece.member.empty() ? name : piece.member);
    if (!has_games) arguments["source"] = source;
    // Files that share a source are parts of it, and none of them takes the place of the others.
    const bool is_part = invocation.has("--source")
                             ? invocation.texts("files").size() > 1 || !piece.member.empty()
                             : path == "-" || has_namesake(invocation, path);
    if (!has_games) arguments["replace"] = !is_part && !invocation.has("--add");
    arguments["last"] = piece.is_last;
    if (!skips_member) {
      auto report = checked(core.control(has_games ? "library.import" : "study.import", arguments,
                                         std::move(piece.text)));
      if (!report && piece.member.empty()) return fail(report.error());
      if (!report) complain(path + ": " + piece.member, report.error());
      skips_member = !report;
      if (report && piece.is_last) {
        if (has_games) report->update({{"source", source}, {"kind", "games"}});
        print_report(invocation, *report);
        is_success = is_success && ((*report)["added"] != 0 || (*report)["known"] != 0);
      }
    }
    arguments["first"] = piece.is_last;
    skips_member = skips_member && !piece.is_last;
    return {};
  };
  const TextSource file{path, invocation.text("--encoding"),
                        has_games ? ".pgn .txt" : ".pgn .csv .tsv .json .jsonl .txt"};
  if (const auto read = for_each_text_piece(file, take_in); !read) complain(path, read.error());
  return is_success;
}

Exit import_files(Invocation& invocation) {
  if (!invocation.has("files"))
    return bad_request("Name a file to import, or - for standard input.");
  return LocalCore::with(invocation, database_path(invocation.settings),
                         [&](LocalCore& core) -> Exit {
                           int status = 0;
                           for (const std::string& path : invocation.texts("files")) {
                             if (!import_file(invocation, core, path)) status = 1;
                           }
                           return status;
                         });
}

Exit export_all(Invocation& invocation) {
  const Path database = database_path(invocation.settings);
  if (!std::filesystem::exists(database)) return errno = ENOENT, file_failure("read", database);
  const bool as_pgn = is_for_library(invocation);
  if (invocation.has("--kind") && !as_pgn) return bad_request("--kind is games, or is left out.");
  return LocalCore::with(invocation, database, [as_pgn](LocalCore& core) -> Exit {
    for (Json next = as_pgn ? Json(0) : Json(""); !next.is_null();) {
      auto piece =
          checked(core.control(as_pgn ? "library.export" : "study.export", {{"after", next}}));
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
       "Import games, studies, repertoires, puzzles, openings, plans, statistics or an export",
       {{"files", "The files, which may be packed; - is standard input", Option::Many},
        kEncodingOption,
        {"--kind", "games, study, repertoire, openings, puzzles, plans, statistics or backup"},
        {"--player", "For games: which name is yours"},
        {"--source", "Kept with every record; default the file's name"},
        {"--side", "white or black: import PGN as a repertoire for that side"},
        {"--learner", "Whose repertoire it is"},
        {"--add", "Keep the source's moves that this PGN lacks", Option::Flag},
        {"--json", "Print each report as one JSON line", Option::Flag},
        kDatabaseOption},
       import_files});
  commands.push_back(
      {"export",
       "Print the library, all study material and every learner's history as one file",
       {{"--kind", "games: only the library, as PGN"}, kDatabaseOption},
       export_all});
}

}  // namespace rookery::cli
