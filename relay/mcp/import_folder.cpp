#include "mcp/import_folder.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "host/text_file.hpp"

namespace rookery::mcp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostFilesNamed = 50;

bool is_game_file(const Path& path) {
  return index_among(to_lower(path.extension().string()), ".pgn .gz .zst .bz2 .zip").has_value();
}

std::string game_files_in(const Path& folder) {
  std::set<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (is_game_file(entry->path()) && names.size() < kMostFilesNamed)
      names.insert(in_quotes(entry->path().filename().string()));
  }
  return names.empty() ? "no PGN file" : join({names.begin(), names.end()}, ", ");
}

Result<std::string> read_games(const Path& path) {
  std::string pgn;
  const auto append = [&](const TextPiece& piece) -> Result<> {
    (pgn += piece.text) += piece.is_last ? "\n\n" : "";
    if (pgn.size() <= limits::kDocumentBytes) return {};
    return bad_request(
        "That file has more than 16 MiB of PGN. Import it with rookery import FILE --kind games.");
  };
  return for_each_text_piece({path}, append).map([&] { return std::move(pgn); });
}

}  // namespace

Result<ImportFolder> ImportFolder::open(const Path& folder) {
  ImportFolder opened;
  std::error_code error;
  opened.folder_ = fs::canonical(folder, error);
  if (!error && fs::is_directory(opened.folder_, error)) return opened;
  return bad_request(fmt::format("{} is no folder to import from.", folder.string()));
}

void ImportFolder::describe(Json& input_schema) {
  input_schema["properties"]["file"] = {
      {"type", "string"},
      {"description", "A PGN file in the user's folder; an unknown name lists them"}};
}

Result<Message> ImportFolder::with_file_read(Message request) const {
  if (request.method != "tools/call" || request.text("name") != kTool) return request;
  Json& arguments = request.params["arguments"];
  if (!arguments.contains("file") || arguments["file"].is_null()) return request;
  if (!arguments["file"].is_string()) return bad_request("file must be a file's name.");
  if (arguments.contains("pgn")) return bad_request("Give pgn or file, not both.");
  return find(arguments["file"]).and_then(read_games).map([&](std::string pgn) {
    arguments.erase("file");
    arguments["pgn"] = std::move(pgn);
    return std::move(request);
  });
}

// One answer serves for a file that is missing and one that lies outside, by ".." or by a link.
Result<Path> ImportFolder::find(const std::string& name) const {
  std::error_code error;
  Path path = fs::canonical(folder_ / name, error);
  const bool is_inside =
      std::mismatch(folder_.begin(), folder_.end(), path.begin(), path.end()).first ==
      folder_.end();
  if (!error && is_inside && is_game_file(path) && fs::is_regular_file(path, error)) return path;
  return fail("not_found", fmt::format("The folder has no file of games called \"{}\". It has {}.",
                                       excerpt(name), game_files_in(folder_)));
}

}  // namespace rookery::mcp
