#include "analysis/table_files.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "host/encoding.hpp"
#include "host/secrets.hpp"
#include "review/endgame.hpp"

namespace rookery {
namespace {

constexpr std::string_view kWdl = ".rtbw";
constexpr std::string_view kDtz = ".rtbz";

bool looks_whole(const Path& path) {
  std::error_code error;
  std::string start(4, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  // Tables are padded to 64 bytes, and end with a checksum of 16.
  return file_size(path, error) % 64 == 16 &&
         start == (path.extension() == kWdl ? "\x71\xe8\x23\x5d" : "\xd7\x66\x0c\xa5");
}

}  // namespace

TableFiles TableFiles::in(const std::vector<Path>& folders) {
  TableFiles found;
  std::set<std::string> tables;
  for (const Path& folder : folders) {
    std::error_code error;
    for (const Path& path : std::filesystem::directory_iterator(folder, error)) {
      // Hidden files of the same names are what macOS leaves on foreign disks.
      if ((path.extension() != kWdl && path.extension() != kDtz) ||
          !path.filename().string().starts_with('K'))
        continue;
      found.files.emplace(path.filename().string(), path);
      tables.insert(path.stem().string());
    }
    if (error) found.missing_folders.push_back(folder);
  }
  std::set<std::string> missing;
  for (const std::string& table : tables) {
    found.most_pieces = std::max(found.most_pieces, int(table.size()) - 1);  // Less the "v".
    for (const std::string_view extension : {kWdl, kDtz}) {
      const std::string name = table + std::string(extension);
      const auto file = found.files.find(name);
      if (file == found.files.end()) {
        found.unpaired.push_back(name);
      } else if (!looks_whole(file->second)) {
        found.damaged.push_back(name);
      }
    }
    for (std::string& next : tables_after(table)) {
      if (tables.count(next) == 0) missing.insert(std::move(next));
    }
  }
  found.missing = {missing.begin(), missing.end()};
  return found;
}

Result<std::vector<std::string>> TableFiles::verify(std::string_view manifest) const {
  constexpr std::size_t kDigits = 64;
  const std::string text = with_plain_punctuation(to_utf8(manifest));
  std::map<std::string, std::string> expected;
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const std::vector<std::string_view> words = split_words(line);
    if (words.empty() || words[0].starts_with('#') || words[0] == "\x1a") continue;
    if (words.size() != 2 || words[0].size() != kDigits)
      return bad_request(
          fmt::format("Line {} of the manifest is not a SHA-256 and a name.", number));
    expected[Path(words[1].substr(words[1].starts_with('*') ? 1 : 0)).filename().string()] =
        to_lower(words[0]);
  }
  std::vector<std::string> differences;
  for (const auto& [name, path] : files) {
    const auto listed = expected.extract(name);
    const auto digest =
        listed ? digest_of_file(path) : bad_request(name + " is not in the manifest.");
    if (!digest) differences.push_back(digest.error().message);
    if (digest && *digest != listed.mapped())
      differences.push_back(name + " has the wrong checksum.");
  }
  for (const auto& [name, digest] : expected)
    differences.push_back(excerpt(name) + " is in the manifest, but in no folder.");
  return differences;
}

}  // namespace rookery
